package dev.bellows.agent.internal.runtime.memo;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.runtime.evaluator.Evaluator;
import dev.bellows.agent.internal.runtime.evaluator.Reply;
import dev.bellows.agent.internal.runtime.evaluator.Results;
import dev.bellows.agent.internal.runtime.pacing.Pause;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.kernels.internal.shape.Shape;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers a site's rows from a {@link MemoTable}, for as long as values repeat and a hit is quicker
 * than the kernel. It is off, counting repeats, or storing answers, and changes at a review.
 *
 * <p>A hit is not always the quicker. Where a query has many memos, they outgrow the processor's
 * cache, and each hit waits for memory for longer than a simple kernel runs.
 */
public final class Memo {
  /** As many as a uniform column with as many values as a table holds would show. */
  private static final int ENOUGH_REPEATS = 4;

  private static final int JUDGED_ROWS = 1024;

  /** Until the JVM's memos hold this much, hits are taken to be quick and are not timed. */
  private static final int CACHED_BYTES = 3 << 20;

  /** A memo ends once this many more of its timed hits were slow than quick. */
  private static final int TOO_MANY_SLOW_HITS = 8;

  /** Below this, a difference between two single readings of the clock means nothing. */
  private static final long NOISE_NANOS = 40;

  private final Evaluator evaluator;
  private final long[] slots;
  private final Pause pause;
  private final Reservation reservation;
  private final LongSupplier clock;
  private @Nullable MemoTable table;
  private boolean timesNextRow;
  private int slowHits;
  private boolean hit;
  private long rows;
  private long hitsBefore;

  public Memo(
      Evaluator evaluator, Frame frame, Pause pause, Reservation reservation, LongSupplier clock) {
    this.clock = clock;
    this.evaluator = evaluator;
    this.pause = pause;
    this.reservation = reservation;
    slots = frame.slots;
  }

  /**
   * Whether answers stay as they are, so that rows can share them. Spark changes a decimal in
   * place.
   */
  public static boolean canKeep(Shape shape) {
    return shape.type() != null
        || shape instanceof Shape.Text
        || shape instanceof Shape.Mapped
        || shape instanceof Shape.Pieces;
  }

  /** Parsing a value, or mapping a row's characters, costs no more than looking the row up. */
  public static boolean canBeQuicker(Shape shape) {
    return !(shape instanceof Shape.Value || shape instanceof Shape.Mapped);
  }

  /** The row's answer as {@link Evaluator#evaluate} gives it, from the table if that has it. */
  public @Nullable Object answer(byte[] bytes, int from, int to) {
    MemoTable answers = requireNonNull(table);
    if (timesNextRow) {
      time(answers, bytes, from, to);
    }
    int slot = answers.find(bytes, from, to - from);
    hit = slot >= 0;
    if (!hit) {
      return answers.wants(slot)
          ? evaluateAndStore(answers, slot, bytes, from, to)
          : evaluator.evaluate(bytes, from, to);
    }
    Object answer = answers.answerAt(slot);
    if (answer instanceof Long number) {
      slots[Frame.NUMBER] = number;
      return Reply.NUMBER;
    }
    return answer;
  }

  /** Whether the last {@link #answer} came from the table. */
  public boolean wasHit() {
    return hit;
  }

  /**
   * Decides whether the next rows get a table.
   *
   * @param passed the rows since the last review
   * @param hits all rows that the site has answered from a table
   */
  public boolean review(int passed, long hits) {
    MemoTable current = table;
    rows += passed;
    if (current == null) {
      if (passed > 0 && (!pause.isOn() || pause.count(passed))) {
        table = MemoTable.open(reservation);
      }
      rows = 0;
      slowHits = 0;
    } else if (slowHits >= TOO_MANY_SLOW_HITS) {
      pause.beginLongest();
      drop();
    } else if (!(current.storesAnswers()
        ? keepsPaying(current, hits)
        : mayStillPay(current, hits))) {
      pause.begin();
      drop();
    }
    timesNextRow =
        table != null && table.storesAnswers() && reservation.budget().taken() > CACHED_BYTES;
    return table != null;
  }

  /** The most rows that may pass before the next review. */
  public int rowsUntilReview() {
    boolean inDoubt = table != null && (!table.storesAnswers() || (timesNextRow && slowHits > 0));
    return inDoubt ? MemoTable.COUNTED_ROWS / 2 : Integer.MAX_VALUE;
  }

  public void drop() {
    table = null;
    reservation.release();
  }

  private @Nullable Object evaluateAndStore(
      MemoTable answers, int miss, byte[] bytes, int from, int to) {
    Object answer = Results.shareable(evaluator.evaluate(bytes, from, to));
    if (answer != Reply.NEW_KERNEL) {
      answers.put(
          miss,
          bytes,
          from,
          to - from,
          answer == Reply.NUMBER ? Long.valueOf(slots[Frame.NUMBER]) : answer);
    }
    return answer;
  }

  /**
   * Times a row on the kernel and in the table. A first run brings the row and the kernel into the
   * cache, as a run on every row would. That flatters the kernel, so it has to win clearly.
   */
  private void time(MemoTable answers, byte[] bytes, int from, int to) {
    timesNextRow = false;
    if (to - from > MemoTable.MAX_ROW_LENGTH
        || Reply.leavesToSpark(evaluator.evaluate(bytes, from, to))) {
      return;
    }
    long start = clock.getAsLong();
    evaluator.evaluate(bytes, from, to);
    long between = clock.getAsLong();
    if (answers.find(bytes, from, to - from) >= 0) {
      long kernelNanos = between - start;
      boolean slow = clock.getAsLong() - between > kernelNanos + kernelNanos / 2 + NOISE_NANOS;
      slowHits = Math.max(0, slowHits + (slow ? 1 : -1));
    }
  }

  /** Starts to store answers once enough rows have repeated. */
  private boolean mayStillPay(MemoTable current, long hits) {
    if (current.repeats() < ENOUGH_REPEATS) {
      return rows < MemoTable.COUNTED_ROWS;
    }
    current.startStoringAnswers();
    rows = 0;
    hitsBefore = hits;
    return true;
  }

  /** A full table has to answer half the rows, and one that is half full a quarter of them. */
  private boolean keepsPaying(MemoTable current, long hits) {
    if (rows < JUDGED_ROWS) {
      return true;
    }
    double hitRate = (double) (hits - hitsBefore) / rows;
    rows = 0;
    hitsBefore = hits;
    if (hitRate > 0.5) {
      pause.paid();
    }
    return hitRate > current.fullness() / 2;
  }
}
