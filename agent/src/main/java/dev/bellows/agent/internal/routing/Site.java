package dev.bellows.agent.internal.routing;

import dev.bellows.agent.internal.ledger.Books;
import dev.bellows.agent.internal.ledger.Counts;
import dev.bellows.kernels.internal.Worker;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.spark.unsafe.Platform;
import org.jspecify.annotations.Nullable;

/**
 * One guard's way to its kernel, used by one thread at a time.
 *
 * <p>A guard knows it only by its JDK interfaces: {@link #apply} asks for a row's answer, and
 * {@link #test} reports what Spark's code did with a row that the site wanted to check. Neither
 * throws.
 *
 * <p>Rows pass in stretches. Within one, a row costs a countdown and a counter; sampling, the memo
 * and the route are reconsidered only on the first row of the next.
 */
public abstract class Site
    implements BiFunction<@Nullable Object, long[], @Nullable Object>,
        Predicate<@Nullable Object>,
        Supplier<@Nullable Object> {
  /** The answer to a row that is left to Spark. */
  protected static final Object DECLINED = new Object();

  /** Scratch that a longer row needs is dropped after that row. */
  static final int LONG_ROW = 1 << 18;

  private static final int FIRST_REVIEW_ROWS = 32;
  private static final int MAX_REVIEW_ROWS = 4096;
  private static final byte[] NO_BYTES = {};

  final Counts counts;

  /** Rows left in this stretch. */
  int rowsLeft;

  /** Whether this stretch goes straight to the kernel. */
  boolean direct;

  private final Worker worker;
  private final Router router;
  private final boolean adaptive;
  private final Checker checker;
  private final @Nullable MemoKeeper memos;

  private @Nullable Memo memo;
  private int stockUpTo;
  private byte[] scratch = NO_BYTES;
  private int reviewRows;
  private int untilReview;
  private long untilSample;
  private int declinedSinceReview;

  /**
   * Opens a site.
   *
   * @param memoize whether a kernel call costs enough for a memo to be worth trying
   */
  protected Site(Worker worker, Assignment assignment, boolean memoize) {
    this.worker = worker;
    router = assignment.router();
    adaptive = assignment.options().adaptive() && !assignment.options().shadow();
    counts = assignment.ledger() == null ? new Counts() : Books.open(this, assignment.ledger());
    checker = new Checker(assignment, counts);
    memos = adaptive && memoize ? new MemoKeeper(router) : null;
    untilSample = checker.isOn() ? 0 : Long.MAX_VALUE;
  }

  /**
   * Runs the kernel on {@code bytes[from, to)}, which is the row or a copy of it.
   *
   * @param base with {@code offset}, where the row itself is; an answer may be a slice of that
   * @return Spark's value as the interpreter boxes it, null for NULL, or {@link #DECLINED}
   */
  protected abstract @Nullable Object answer(
      @Nullable Object base, long offset, byte[] bytes, int from, int to);

  @Override
  public final @Nullable Object apply(@Nullable Object base, long[] slots) {
    int length = (int) slots[Slots.LENGTH];
    boolean sample = --rowsLeft < 0 && beginStretch(length, slots);
    if (length <= stockUpTo) {
      return leaveToStock(slots, Slots.ASIDE);
    }
    try {
      return sample || length > LONG_ROW
          ? unusualRow(base, length, slots, sample)
          : usualRow(base, length, slots);
    } catch (Throwable fault) {
      return fail(fault, length, slots);
    }
  }

  /**
   * Takes Spark's value for a checked row, or what its code threw.
   *
   * @return whether the guard is to return {@link #get} instead
   */
  @Override
  public final boolean test(@Nullable Object stockOutcome) {
    boolean kernelAnswers = checker.finish(stockOutcome);
    if (router.isRetired()) {
      endStretch();
    }
    return kernelAnswers;
  }

  /** The kernel's answer to the row that was just checked. */
  @Override
  public final @Nullable Object get() {
    return checker.takeAnswer();
  }

  /** Leaves a row of the current stretch to Spark, if the kernel is set aside for it. */
  final boolean passesAside(long[] slots) {
    if (slots[Slots.LENGTH] > stockUpTo || rowsLeft <= 0) {
      return false;
    }
    rowsLeft--;
    leaveToStock(slots, Slots.ASIDE);
    return true;
  }

  private @Nullable Object usualRow(@Nullable Object base, int length, long[] slots) {
    long offset = slots[Slots.OFFSET];
    byte[] bytes = bytesOf(base, offset, length);
    int from = indexOf(base, offset);
    Memo remembered = memo;
    if (remembered != null) {
      int slot = remembered.find(bytes, from, length);
      if (slot >= 0) {
        return recall(remembered.answerAt(slot), slots);
      }
      byte[] key = remembered.keyFor(slot, bytes, from, length);
      if (key != null) {
        // The kernel reads the memo's own copy, so that a slice of it stays valid.
        Object answer = Values.sealed(answer(key, Platform.BYTE_ARRAY_OFFSET, key, 0, length));
        remembered.put(slot, key, answer);
        return deliver(answer, slots);
      }
    }
    return deliver(answer(base, offset, bytes, from, from + length), slots);
  }

  private @Nullable Object unusualRow(
      @Nullable Object base, int length, long[] slots, boolean sample) {
    long offset = slots[Slots.OFFSET];
    int from = indexOf(base, offset);
    Object answer;
    try {
      byte[] bytes = bytesOf(base, offset, length);
      if (sample) {
        checker.kernelStarts();
      }
      answer = answer(base, offset, bytes, from, from + length);
    } finally {
      if (length > LONG_ROW) {
        scratch = NO_BYTES;
        worker.shrink();
      }
    }
    if (!sample || answer == DECLINED) {
      return deliver(answer, slots);
    }
    slots[Slots.STATUS] = Slots.CHECK;
    checker.stockStarts(answer, length);
    return null;
  }

  /** The row's own array, or scratch with a copy: kernels never read raw memory. */
  final byte[] bytesOf(@Nullable Object base, long offset, int length) {
    return base instanceof byte[] bytes ? bytes : copy(base, offset, length);
  }

  static int indexOf(@Nullable Object base, long offset) {
    return base instanceof byte[] ? (int) offset - Platform.BYTE_ARRAY_OFFSET : 0;
  }

  private byte[] copy(@Nullable Object base, long offset, int length) {
    // Kernels take their fastest paths where they may read a little past the row.
    int padding = 64;
    if (scratch.length - padding < length) {
      scratch = new byte[(length > LONG_ROW ? length : 2 * length) + padding];
    }
    Platform.copyMemory(base, offset, scratch, Platform.BYTE_ARRAY_OFFSET, length);
    return scratch;
  }

  private @Nullable Object deliver(@Nullable Object answer, long[] slots) {
    if (answer == DECLINED) {
      return decline(slots);
    }
    counts.kernelRows++;
    slots[Slots.STATUS] = answer == null ? Slots.NULL : Slots.VALUE;
    return answer;
  }

  private @Nullable Object recall(@Nullable Object answer, long[] slots) {
    if (answer == DECLINED) {
      return decline(slots);
    }
    counts.memoRows++;
    slots[Slots.STATUS] = answer == null ? Slots.NULL : Slots.VALUE;
    return answer;
  }

  final @Nullable Object decline(long[] slots) {
    declinedSinceReview++;
    return leaveToStock(slots, Slots.STOCK);
  }

  final @Nullable Object fail(Throwable fault, int length, long[] slots) {
    counts.mismatches++;
    router.retire(length, fault.getClass().getName());
    endStretch();
    return leaveToStock(slots, Slots.STOCK);
  }

  private @Nullable Object leaveToStock(long[] slots, int status) {
    counts.stockRows++;
    slots[Slots.STATUS] = status;
    return null;
  }

  private void endStretch() {
    rowsLeft = 0;
    untilReview = 0;
  }

  /** Plans the stretch that this row opens, and says whether to check the row. */
  private boolean beginStretch(int length, long[] slots) {
    if (untilReview == 0) {
      review(slots);
    }
    boolean sample = untilSample == 0 && length > stockUpTo && checker.wants(length);
    if (untilSample == 0) {
      untilSample = checker.nextGap();
    }
    int rows = (int) Math.min(untilReview, untilSample);
    untilReview -= rows;
    untilSample -= rows;
    rowsLeft = rows - 1;
    return sample;
  }

  private void review(long[] slots) {
    if (adaptive && reviewRows > 0) {
      router.report(reviewRows, declinedSinceReview, stockUpTo >= 0);
    }
    declinedSinceReview = 0;
    int wasStockUpTo = stockUpTo;
    stockUpTo = router.stockUpTo(adaptive);
    if (memos != null) {
      memo = stockUpTo < 0 ? memos.review(reviewRows, counts.memoRows, slots) : memos.drop();
    }
    direct = stockUpTo < 0 && memo == null;
    boolean fresh = reviewRows == 0 || stockUpTo != wasStockUpTo;
    reviewRows = fresh ? FIRST_REVIEW_ROWS : Math.min(2 * reviewRows, MAX_REVIEW_ROWS);
    if (memo != null) {
      reviewRows = Math.min(reviewRows, memo.reviewRows());
    }
    untilReview = reviewRows;
  }
}
