package dev.bellows.agent.internal.reader.csv;

import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.reader.PushedFilters;
import dev.bellows.agent.internal.reader.RecordSample;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Site;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.kernels.internal.csv.Cells;
import dev.bellows.kernels.internal.csv.LineParser;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.csv.UnivocityParser;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Option;

/**
 * The guard of a CSV parser, for one thread at a time. A line that it does not {@link #answer} has
 * to go to {@link #askSpark}, whose outcome stands for the parser's.
 */
final class LineGuard {
  /**
   * A field for which Spark's converter throws costs a second exception, as Spark takes its line.
   * So the converters may throw for one in this many fields. Beyond that they are not asked, and
   * Spark takes the lines.
   */
  private static final int FIELDS_PER_ERROR = 64;

  /** So many errors may come close together, as they do by chance where they are rare. */
  private static final int ERRORS_IN_A_BURST = 16;

  private final Thread thread = Thread.currentThread();
  private final Tokenizer tokenizer;
  private final Function1<String, Option<InternalRow>> sparksParser;
  private final Function1<String, Object>[] sparksConverters;
  private final @Nullable PushedFilters filters;

  private final LineSite borrowed;
  private final Site site;
  private final long[] slots;

  /** Each error adds {@link #FIELDS_PER_ERROR}, and each field takes one off. */
  private int debt;

  /** Whether the kernel has answered a line since the tokenizer saw one. */
  private boolean isAhead;

  private boolean endedInQuotes;

  @SuppressWarnings("unchecked")
  private LineGuard(UnivocityParser parser, LineSite borrowed) {
    tokenizer = new Tokenizer(parser.tokenizer());
    sparksParser = (Function1<String, Option<InternalRow>>) PrivateMembers.get(parser, "parse");
    sparksConverters = (Function1<String, Object>[]) PrivateMembers.get(parser, "valueConverters");
    filters = PushedFilters.of(parser);
    this.borrowed = borrowed;
    site = borrowed.site();
    slots = borrowed.frame.slots;
  }

  /** Returns null if the parser's lines are left to Spark. */
  static @Nullable LineGuard open(UnivocityParser parser, Stage stage, AgentRuntime runtime) {
    LineSite borrowed = LineSite.borrow(parser, stage, runtime);
    if (borrowed == null) {
      return null;
    }
    LineGuard guard = new LineGuard(parser, borrowed);
    borrowed.whenReady(guard::meet);
    return guard;
  }

  /** Call it once, after the parser's last line. */
  void close() {
    borrowed.giveBack();
  }

  private void meet(LineParser worker) {
    worker.serve(
        new CellRow(worker.cells(), sparksConverters.length), this::convertBySpark, filters);
  }

  private boolean convertBySpark(int place, String field) {
    debt = Math.max(0, debt - 1);
    if (debt > ERRORS_IN_A_BURST * FIELDS_PER_ERROR) {
      return false;
    }
    try {
      return cells().setObject(place, sparksConverters[place].apply(field));
    } catch (Exception | AssertionError malformed) {
      debt += FIELDS_PER_ERROR;
      return false;
    }
  }

  /** The values of the line that the kernel has last answered. */
  Cells cells() {
    return borrowed.worker().cells();
  }

  /** What came of showing a line to the kernel. */
  enum Answer {
    /** It is in the {@link #cells()}. */
    ROW,
    /** A filter has dropped it. */
    NO_ROW,
    NONE
  }

  /**
   * It serves the thread that made it, since a parser that threads share is not to retire a kernel.
   */
  Answer answer(@Nullable String line) {
    byte[] bytes =
        line == null || thread != Thread.currentThread() || site.skips(line)
            ? null
            : tokenizer.bytesOf(line);
    return answer(bytes, bytes == null ? 0 : bytes.length);
  }

  /** Takes null for a line that is not for the kernel. */
  Answer answer(byte @Nullable [] line, int length) {
    slots[Frame.STATUS] = Status.DECLINED;
    if (line == null || !tokenizer.isAtRest()) {
      return Answer.NONE;
    }
    slots[Frame.FIRST_LENGTH] = length;
    Object row = site.apply(line);
    if (slots[Frame.STATUS] >= Status.DECLINED) {
      return Answer.NONE;
    }
    isAhead = true;
    endedInQuotes = borrowed.worker().endedInQuotes();
    return row == null ? Answer.NO_ROW : Answer.ROW;
  }

  /** The row that was made of the last line's cells differs from what Spark makes of them. */
  void wasWrong() {
    site.wasWrong((int) slots[Frame.FIRST_LENGTH]);
  }

  Option<InternalRow> askSpark(String line) {
    boolean isSample = slots[Frame.STATUS] == Status.SAMPLED;
    // No earlier line bears on a plain one.
    if (isAhead && !isSample) {
      tokenizer.catchUp(endedInQuotes);
    }
    isAhead = false;
    try {
      return isSample ? sample(line) : sparksParser.apply(line);
    } finally {
      tokenizer.look();
    }
  }

  private Option<InternalRow> sample(String line) {
    RecordSample sample = RecordSample.ofThisThread();
    Option<InternalRow> row;
    sample.isOn = true;
    try {
      row = sparksParser.apply(line);
    } catch (Throwable thrown) {
      if (!site.test(thrown)) {
        throw thrown;
      }
      return Option.apply((InternalRow) site.get());
    } finally {
      sample.isOn = false;
    }
    boolean unused = site.test(row.isEmpty() ? null : row.get());
    return row;
  }
}
