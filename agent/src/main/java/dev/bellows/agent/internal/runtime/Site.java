package dev.bellows.agent.internal.runtime;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.memory.Budget;
import dev.bellows.agent.internal.memory.Shortage;
import dev.bellows.agent.internal.runtime.counts.Cause;
import dev.bellows.agent.internal.runtime.counts.Counts;
import dev.bellows.agent.internal.runtime.counts.Ledger;
import dev.bellows.agent.internal.runtime.evaluator.Evaluator;
import dev.bellows.agent.internal.runtime.evaluator.Reply;
import dev.bellows.agent.internal.runtime.evaluator.RowReader;
import dev.bellows.agent.internal.runtime.fault.Trust;
import dev.bellows.agent.internal.runtime.fault.WrongKernelError;
import dev.bellows.agent.internal.runtime.memo.DictionaryMemo;
import dev.bellows.agent.internal.runtime.memo.Memo;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.OutOfLine;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.agent.internal.runtime.sample.Sampler;
import dev.bellows.agent.internal.runtime.task.Holdings;
import dev.bellows.agent.internal.runtime.task.TaskScope;
import dev.bellows.agent.internal.spark.DictionaryCursor;
import dev.bellows.agent.internal.spark.Session;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.ref.Cleaner;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One guard's way to its kernel, for one thread at a time. {@link #answerRow} is the path of every
 * row.
 *
 * <p>Asking the {@link Router}, the {@link Sampler} and the {@link Memo} about each row would cost
 * more than most kernels. So they are asked once for a <em>stretch</em> of up to 4,096 rows, and
 * within it a row only counts down.
 *
 * <p>A guard knows a site only by its JDK interfaces, which {@link Frame} and {@link Status}
 * describe. They throw nothing but a {@link WrongKernelError}.
 */
public final class Site
    implements Function<@Nullable Object, @Nullable Object>,
        Predicate<@Nullable Object>,
        Supplier<@Nullable Object>,
        Runnable,
        TaskScope.Member {
  private static final int FIRST_REVIEW_ROWS = 32;
  private static final int MOST_REVIEW_ROWS = 4096;

  /** Scratch that a longer row needs is dropped after that row. */
  private static final int LONG_ROW = 1 << 18;

  /** For a site that is in no task, or outlives it. Its thread starts with the first site. */
  private static final Cleaner CLEANER = Cleaner.create();

  // Not final: see OutOfLine.
  private static MethodHandle anyRow = outOfLine("answerRow");
  private static MethodHandle rareRow = outOfLine("answerRareRow");

  private final Router router;
  private final Frame frame;
  private final long[] slots;
  private final @Nullable DictionaryCursor cursor;
  private final Trust trust;
  private final Counts counts;
  private final Sampler sampler;
  private final RowReader rows;
  private final Holdings holdings = new Holdings();

  // These are made once the kernel is ready.
  private @Nullable Evaluator evaluator;
  private @Nullable Memo memo;
  private @Nullable DictionaryMemo dictionary;

  /** In this stretch, rows up to this length go straight to Spark. */
  private int stockUpTo = Router.ALL_ROWS;

  private Cause whyStock = Cause.NOT_BUILT;

  // The memos, where they are in use in this stretch.
  private @Nullable Memo onMemo;
  private @Nullable DictionaryMemo onDictionary;

  private int rowsLeftInStretch;
  private int rowsUntilReview;
  private int rowsBetweenReviews;
  private int declinedRows;
  private Cause whyDeclined = Cause.DECLINED;
  private boolean hasUncheckedRows;

  /** Whether all further rows go to Spark. */
  private boolean stopped;

  private @Nullable Thread lastThread;

  private Site(Router router, Frame frame, @Nullable DictionaryCursor cursor) {
    this.router = router;
    this.frame = frame;
    this.cursor = cursor;
    slots = frame.slots;
    trust = router.trust;
    counts = new Counts(router.account, Session.query());
    sampler = new Sampler(router.sampling, counts);
    rows = new RowReader(holdings.reserve(router.runtime.scratch));
  }

  static Site open(Router router, Frame frame, @Nullable DictionaryCursor cursor) {
    Site site = new Site(router, frame, cursor);
    Ledger ledger = router.runtime.ledger();
    Counts counts = site.counts;
    Holdings holdings = site.holdings;
    CLEANER.register(
        site,
        () -> {
          holdings.giveBack();
          ledger.forget(counts);
        });
    ledger.follow(counts);
    router.handle.holdFor(holdings);
    TaskScope task = TaskScope.current();
    if (task != null) {
      task.add(site);
    }
    return site;
  }

  private static MethodHandle outOfLine(String method) {
    return OutOfLine.handle(
        MethodHandles.lookup(), method, MethodType.methodType(Object.class, Object.class));
  }

  /** Takes the base object of the row's first operand, and returns an answer that is an object. */
  @Override
  public @Nullable Object apply(@Nullable Object base) {
    try {
      return (Object) anyRow.invokeExact(this, base);
    } catch (WrongKernelError failure) {
      throw failure;
    } catch (Throwable thrown) {
      slots[Frame.STATUS] = Status.DECLINED;
      return recover(thrown);
    }
  }

  /**
   * Takes Spark's value for a sampled row, or what its code threw.
   *
   * @return whether the guard is to return {@link #get} instead
   */
  @Override
  public boolean test(@Nullable Object stockOutcome) {
    // A generated guard catches what this method throws, and shows it here again.
    if (stockOutcome instanceof WrongKernelError) {
      return false;
    }
    try {
      Sampler.Finding finding = sampler.compare(stockOutcome);
      if (finding == Sampler.Finding.MISMATCH) {
        wasWrong(sampler.rowLength());
      }
      if (sampler.wantsNextRow()) {
        endStretch();
      }
      return finding == Sampler.Finding.STOCK_RAN_OUT && mayGoUnchecked();
    } catch (OutOfMemoryError | StackOverflowError shortage) {
      // Only a measurement is lost: the row has Spark's outcome.
      return false;
    }
  }

  /** A check has shown that an answer differs from Spark's. */
  public void wasWrong(int rowLength) {
    counts.add(Counts.MISMATCHES, 1);
    trust.wasWrong(router.label, rowLength);
    retire(true);
  }

  /**
   * Takes the place of {@link #apply} for a string that is going to Spark whatever it holds, so
   * that its guard need not encode it. Returns false, and does nothing, for any other.
   */
  public boolean skips(String row) {
    boolean isInStretch = rowsLeftInStretch > 0;
    if (3L * row.length() > stockUpTo || !(isInStretch || stopped) || trust.isRetired()) {
      return false;
    }
    rowsLeftInStretch -= isInStretch ? 1 : 0;
    leaveToStock(Status.SET_ASIDE, whyStock);
    return true;
  }

  /** The kernel's answer to the row that was just sampled. */
  @Override
  public @Nullable Object get() {
    return sampler.takeKernelAnswer();
  }

  /** Leaves all later rows to Spark, as after an error of its code that lingers. */
  @Override
  public void run() {
    stop(Cause.STOCK_FAILED);
  }

  /** Its memos and scratch stay if its last rows came from a thread that may still be at work. */
  @Override
  public void taskEnds() {
    if (Thread.currentThread().equals(lastThread)) {
      dropMemory();
    }
    holdings.giveBack();
  }

  /** The answer that {@link #apply} has just given, as Spark's interpreter holds it. */
  public @Nullable Object boxed(@Nullable Object answer) {
    return answer == Reply.NUMBER
        ? requireNonNull(requireNonNull(evaluator).shape.type()).box(slots[Frame.NUMBER])
        : answer;
  }

  @Nullable Object answerRow(@Nullable Object base) throws Throwable {
    return --rowsLeftInStretch < 0 || trust.isRetired()
        ? (Object) rareRow.invokeExact(this, base)
        : answer(base, false);
  }

  /** Takes a row that opens a stretch, or whose kernel is retired. */
  @Nullable Object answerRareRow(@Nullable Object base) {
    if (trust.isRetired()) {
      retire(hasUncheckedRows);
    }
    return answer(base, rowsLeftInStretch < 0 && beginStretch((int) slots[Frame.FIRST_LENGTH]));
  }

  private @Nullable Object answer(@Nullable Object base, boolean sampled) {
    int length = (int) slots[Frame.FIRST_LENGTH];
    Evaluator kernel = evaluator;
    if (kernel == null || length <= stockUpTo) {
      return leaveToStock(
          kernel == null && !stopped ? Status.DECLINED : Status.SET_ASIDE, whyStock);
    }
    DictionaryMemo entries = onDictionary;
    int id = entries == null ? DictionaryCursor.NO_ID : entries.idOfRow();
    if (entries != null && id != DictionaryCursor.NO_ID && !sampled && entries.knows(id)) {
      return deliver(entries.known(id), Counts.MEMO);
    }

    long offset = slots[Frame.FIRST_VALUE];
    byte[] bytes = rows.bytesOf(base, offset, length);
    if (bytes == null) {
      return decline(Cause.NO_MEMORY);
    }
    int from = RowReader.startOf(base, offset);
    int to = from + length;
    if (sampled) {
      sampler.kernelStarts();
    }
    Object answer;
    int answerer = Counts.KERNEL;
    if (entries != null && id != DictionaryCursor.NO_ID) {
      // An id says nothing of a row's bytes, so a sample checks the look-up by it like any kernel.
      answer = entries.answer(id, bytes, from, to);
    } else if (onMemo != null && !sampled) {
      answer = onMemo.answer(bytes, from, to);
      answerer = onMemo.wasHit() ? Counts.MEMO : Counts.KERNEL;
    } else {
      answer = kernel.evaluate(bytes, from, to);
    }
    answer = sampled && showsToStock(answer, kernel, length) ? null : deliver(answer, answerer);
    if (length > LONG_ROW) {
      rows.dropCopy();
      kernel.dropScratch();
    }
    return answer;
  }

  private boolean showsToStock(@Nullable Object answer, Evaluator kernel, int length) {
    if (Reply.leavesToSpark(answer) || !sampler.kernelEnds(length, kernel.safeStockLength())) {
      return false;
    }
    sampler.stockStarts(boxed(answer));
    slots[Frame.STATUS] = Status.SAMPLED;
    return true;
  }

  private @Nullable Object deliver(@Nullable Object answer, int answerer) {
    if (Reply.leavesToSpark(answer) || !mayGoUnchecked()) {
      return withhold(answer);
    }
    counts.countAnswer(answerer, answer == Reply.NUMBER ? slots[Frame.NUMBER] : -1);
    slots[Frame.STATUS] = answer == null ? Status.NULL : Status.ANSWERED;
    return answer;
  }

  /** Leaves a row to Spark for the kernel's reply, or because its answer may not be used. */
  private @Nullable Object withhold(@Nullable Object answer) {
    if (answer == Reply.DECLINED) {
      return decline(Cause.DECLINED);
    } else if (answer == Reply.TOO_MANY_PATTERNS) {
      return decline(Cause.PATTERN_WITHOUT_KERNEL);
    } else if (answer == Reply.NEW_KERNEL) {
      sampler.startAfresh();
      endStretch();
      return leaveToStock(Status.DECLINED, Cause.NOT_BUILT);
    }
    return leaveToStock(
        Status.DECLINED, answer == Reply.NO_KERNEL ? Cause.PATTERN_WITHOUT_KERNEL : Cause.RETIRED);
  }

  private @Nullable Object decline(Cause cause) {
    declinedRows++;
    whyDeclined = cause;
    return leaveToStock(Status.DECLINED, cause);
  }

  private @Nullable Object leaveToStock(int status, Cause cause) {
    counts.countStock(cause);
    slots[Frame.STATUS] = status;
    return null;
  }

  private void stop(Cause cause) {
    whyStock = cause;
    stopped = true;
    stockUpTo = Router.ALL_ROWS;
  }

  private boolean mayGoUnchecked() {
    if (!hasUncheckedRows) {
      hasUncheckedRows = !router.exact || trust.goUnchecked(router.options.failsOnMismatch());
    }
    return hasUncheckedRows;
  }

  /**
   * @param concernsThisQuery whether the query is to fail if any rows of the kernel may be wrong
   */
  private void retire(boolean concernsThisQuery) {
    if (concernsThisQuery && router.exact && router.options.failsOnMismatch()) {
      trust.failIfRowsAreSpoiled();
    }
    if (!stopped) {
      stop(Cause.RETIRED);
      if (evaluator != null) {
        evaluator.setAside();
      }
    }
  }

  /** Leaves a row to Spark after something was thrown, which may have left tables half-written. */
  private @Nullable Object recover(Throwable thrown) {
    try {
      dropMemory();
      if (evaluator == null) {
        stop(Cause.FAULT);
        router.runtime.faults().broke(router.label.function(), "a site did not open", thrown);
      } else if (!Shortage.caused(thrown)) {
        counts.add(Counts.MISMATCHES, 1);
        trust.threw(router.label, (int) slots[Frame.FIRST_LENGTH], thrown);
      }
    } catch (OutOfMemoryError | StackOverflowError shortage) {
      // A kernel that could not be retired is retired when it next throws.
    }
    return decline(stopped ? whyStock : trust.isRetired() ? Cause.RETIRED : Cause.NO_MEMORY);
  }

  /** Plans the stretch that this row opens, and says whether the row is a sample. */
  private boolean beginStretch(int length) {
    rowsLeftInStretch = 0;
    if (stopped || (evaluator == null && !findsKernel(length))) {
      return false;
    }
    lastThread = Thread.currentThread();
    if (rowsUntilReview == 0) {
      review();
    }
    boolean sampled = sampler.takesRow(length, length > stockUpTo, onMemo != null);
    int stretch = sampler.skipUpTo(rowsUntilReview);
    rowsUntilReview -= stretch;
    rowsLeftInStretch = stretch - 1;
    return sampled;
  }

  private void endStretch() {
    rowsUntilReview += rowsLeftInStretch;
    rowsLeftInStretch = 0;
  }

  /** Asks for the kernel, as each row does until it is ready. */
  private boolean findsKernel(int length) {
    Evaluator ready = router.evaluatorFor(length, frame, counts, holdings);
    if (ready == null) {
      Cause cause = router.whyGivenUp();
      if (cause != null) {
        stop(cause);
      }
      return false;
    }
    Budget memos = router.runtime.memos;
    if (router.mayRemember(ready.shape)) {
      dictionary =
          cursor == null
              ? null
              : new DictionaryMemo(cursor, ready, frame, () -> holdings.reserve(memos));
      boolean pays = router.options.adapts() && Memo.canBeQuicker(ready.shape);
      memo =
          pays
              ? new Memo(
                  ready,
                  frame,
                  router.memoPause,
                  holdings.reserve(memos),
                  router.runtime.environment.clock())
              : null;
    }
    evaluator = ready;
    return true;
  }

  /** Tells the router about the rows since the last review, and learns where the next are to go. */
  private void review() {
    Evaluator kernel = requireNonNull(evaluator);
    int passed = rowsBetweenReviews;
    boolean wasSetAside = stockUpTo != Router.NO_ROWS;
    if (passed > 0 && router.options.adapts()) {
      router.report(passed, declinedRows, whyDeclined, wasSetAside);
    }
    declinedRows = 0;
    stockUpTo = router.stockUpTo();
    whyStock = router.whySetAside();
    boolean setAside = stockUpTo != Router.NO_ROWS;
    if (setAside && !wasSetAside) {
      kernel.setAside();
    }

    onDictionary = !setAside && dictionary != null && dictionary.review() ? dictionary : null;
    boolean mayMemo = !setAside && onDictionary == null;
    onMemo = mayMemo && memo != null && memo.review(passed, counts.get(Counts.MEMO)) ? memo : null;
    if (!mayMemo && memo != null) {
      memo.drop();
    }
    // A memo keeps answers.
    frame.lends = router.lends() && onDictionary == null && onMemo == null;
    // Reviews come soon after a change of route, and then twice as far apart each time.
    int gap =
        passed == 0 || setAside != wasSetAside
            ? FIRST_REVIEW_ROWS
            : Math.min(2 * passed, MOST_REVIEW_ROWS);
    rowsBetweenReviews = onMemo == null ? gap : Math.min(gap, onMemo.rowsUntilReview());
    rowsUntilReview = rowsBetweenReviews;
  }

  private void dropMemory() {
    onMemo = null;
    rows.dropCopy();
    if (memo != null) {
      memo.drop();
    }
    if (dictionary != null) {
      dictionary.drop();
    }
    if (evaluator != null) {
      evaluator.dropScratch();
    }
  }
}
