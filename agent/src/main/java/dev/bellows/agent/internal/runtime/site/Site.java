package dev.bellows.agent.internal.runtime.site;

import dev.bellows.agent.internal.memory.Shortage;
import dev.bellows.agent.internal.runtime.counts.Counts;
import dev.bellows.agent.internal.runtime.evaluator.Evaluator;
import dev.bellows.agent.internal.runtime.evaluator.RowReader;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.agent.internal.spark.DictionaryCursor;
import dev.bellows.kernels.internal.spec.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * One guard's way to its kernel, for one thread at a time. {@link #answerRow} is the path of every
 * row.
 *
 * <p>Asking the {@link Router}, the {@link Sampler} and the {@link Memo} about each row would cost
 * more than most kernels. So they are asked once for a <em>stretch</em> of up to 4,096 rows, and
 * within it a row only counts down.
 */
public final class Site {
  /** Scratch that a longer row needs is dropped after that row. */
  private static final int LONG_ROW = 1 << 18;

  private final Frame frame;
  private final long[] slots;
  private final ValueType resultType;
  private final RowReader rows;
  private final Evaluator evaluator;
  private final Route route;
  private final Liability liability;
  private final Sampler sampler;
  private final Memo memo;
  private final @Nullable DictionaryMemo dictionary;
  private final Counts counts;

  private int rowsLeftInStretch;
  private int rowsUntilReview;

  /** The route's {@link Route#stockUpTo}, which every row reads. */
  private int stockUpTo = Router.NO_ROWS;

  /** Whether the memo is asked about this stretch's rows. */
  private boolean memoIsOn;

  /** The dictionary's memo, while the column is dictionary-encoded. */
  private @Nullable DictionaryMemo byId;

  private @Nullable Thread lastThread;

  /** The parts of a site that decide who answers a row. */
  public record Deciders(
      Route route,
      Liability liability,
      Sampler sampler,
      Memo memo,
      @Nullable DictionaryMemo dictionary) {}

  public Site(
      Frame frame,
      ValueType resultType,
      RowReader rows,
      Evaluator evaluator,
      Deciders deciders,
      Counts counts) {
    this.frame = frame;
    this.resultType = resultType;
    this.rows = rows;
    this.evaluator = evaluator;
    this.counts = counts;
    slots = frame.slots;
    route = deciders.route();
    liability = deciders.liability();
    sampler = deciders.sampler();
    memo = deciders.memo();
    dictionary = deciders.dictionary();
  }

  /** See {@link LazySite#test}. */
  boolean endSample(@Nullable Object stockOutcome) {
    if (sampler.excuses(stockOutcome)) {
      return liability.mayGoUnchecked();
    }
    try {
      if (!sampler.compare(stockOutcome)) {
        liability.kernelWasWrong(sampler.rowLength());
      }
    } catch (OutOfMemoryError | StackOverflowError shortage) {
      // Only a measurement is lost: the row has Spark's outcome.
    }
    return false;
  }

  @Nullable Object sampledAnswer() {
    return sampler.takeKernelAnswer();
  }

  /**
   * Gives the memo's and the scratch's memory back, unless the site's last rows came from another
   * thread, which may still be at work. The site stays usable.
   */
  public void release() {
    if (Thread.currentThread().equals(lastThread)) {
      dropMemory();
    }
  }

  @Nullable Object answerRow(@Nullable Object base) {
    int length = (int) slots[Frame.FIRST_LENGTH];
    if (liability.checkRetired() && stockUpTo != Router.ALL_ROWS) {
      endStretch();
    }
    boolean opensStretch = --rowsLeftInStretch < 0;
    boolean sampled = opensStretch && beginStretch(length);
    if (length <= stockUpTo) {
      return leaveToStock(Status.SET_ASIDE);
    }
    DictionaryMemo entries = byId;
    int id = entries == null ? DictionaryCursor.NO_ID : entries.idOfRow();
    if (entries != null && id != DictionaryCursor.NO_ID && !sampled && entries.knows(id)) {
      return deliver(entries.known(id), true);
    }
    long offset = slots[Frame.FIRST_VALUE];
    byte[] bytes = rows.bytesOf(base, offset, length);
    if (bytes == null) {
      return decline();
    }
    int from = RowReader.startOf(base, offset);
    int to = from + length;
    Object answer;
    if (sampled) {
      answer = sample(id, bytes, from, to);
    } else if (entries != null && id != DictionaryCursor.NO_ID) {
      answer = deliver(entries.answer(id, bytes, from, to), false);
    } else if (memoIsOn) {
      answer = deliver(memo.answer(bytes, from, to, opensStretch), memo.wasHit());
    } else {
      answer = deliver(evaluator.evaluate(bytes, from, to), false);
    }
    if (length > LONG_ROW) {
      dropScratch();
    }
    return answer;
  }

  private @Nullable Object sample(int id, byte[] bytes, int from, int to) {
    sampler.kernelStarts();
    // An id says nothing of a row's bytes, so the look-up by it is checked like any kernel.
    Object answer =
        byId != null && id != DictionaryCursor.NO_ID
            ? byId.answer(id, bytes, from, to)
            : evaluator.evaluate(bytes, from, to);
    if (answer == Evaluator.DECLINED
        || answer == Evaluator.UNTRIED
        || !sampler.kernelEnds(bytes, from, to, evaluator.safeStockLength())) {
      return deliver(answer, false);
    }
    counts.countStop(slots[Frame.NUMBER], Counts.BY_SAMPLE);
    sampler.stockStarts(answer == Evaluator.NUMBER ? frame.boxedNumber(resultType) : answer);
    slots[Frame.STATUS] = Status.SAMPLED;
    return null;
  }

  private @Nullable Object deliver(@Nullable Object answer, boolean fromMemo) {
    if (answer == Evaluator.DECLINED) {
      return decline();
    } else if (answer == Evaluator.UNTRIED || !liability.mayGoUnchecked()) {
      return leaveToStock(Status.DECLINED);
    }
    counts.countStop(slots[Frame.NUMBER], fromMemo ? Counts.BY_MEMO : Counts.BY_KERNEL);
    if (fromMemo) {
      counts.memoRows++;
    } else {
      counts.kernelRows++;
    }
    slots[Frame.STATUS] = answer == null ? Status.NULL : Status.ANSWERED;
    return answer;
  }

  private @Nullable Object decline() {
    route.countDeclined();
    return leaveToStock(Status.DECLINED);
  }

  private @Nullable Object leaveToStock(int status) {
    counts.stockRows++;
    slots[Frame.STATUS] = status;
    return null;
  }

  /** Leaves a row to Spark after something was thrown, which may have left tables half-written. */
  @Nullable Object recover(Throwable thrown) {
    try {
      dropMemory();
      if (!Shortage.caused(thrown)) {
        counts.mismatches++;
        liability.kernelThrew((int) slots[Frame.FIRST_LENGTH], thrown);
      }
    } catch (OutOfMemoryError | StackOverflowError shortage) {
      // A kernel that could not be retired is retired when it next throws.
    }
    return decline();
  }

  /** Plans the stretch that this row opens, and says whether the row is a sample. */
  private boolean beginStretch(int length) {
    lastThread = Thread.currentThread();
    if (rowsUntilReview == 0) {
      review();
    }
    boolean sampled = sampler.schedule.takesRow(length, length > stockUpTo, memoIsOn);
    int stretch = (int) Math.min(rowsUntilReview, sampler.schedule.rowsUntilNextSample());
    rowsUntilReview -= stretch;
    sampler.schedule.skip(stretch);
    rowsLeftInStretch = stretch - 1;
    return sampled;
  }

  private void review() {
    int passed = route.review();
    stockUpTo = route.stockUpTo();
    boolean setAside = stockUpTo != Router.NO_ROWS;
    if (setAside) {
      evaluator.setAside();
    }
    byId = dictionary != null && !setAside && dictionary.review() ? dictionary : null;
    if (setAside || byId != null) {
      memo.drop();
    } else {
      memo.review(passed, counts.memoRows);
    }
    memoIsOn = memo.isOn();
    rowsUntilReview = route.planReview(memo.rowsUntilReview());
  }

  private void endStretch() {
    rowsLeftInStretch = 0;
    rowsUntilReview = 0;
  }

  private void dropMemory() {
    memoIsOn = false;
    memo.drop();
    if (dictionary != null) {
      dictionary.drop();
    }
    dropScratch();
  }

  private void dropScratch() {
    rows.dropCopy();
    evaluator.dropScratch();
  }
}
