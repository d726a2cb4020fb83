package dev.bellows.agent.internal.runtime.site;

import dev.bellows.agent.internal.memory.Shortage;
import dev.bellows.agent.internal.runtime.counts.Counts;
import dev.bellows.agent.internal.runtime.evaluator.Results;
import dev.bellows.agent.internal.settings.Options;
import org.jspecify.annotations.Nullable;

/**
 * Runs the rows that its {@link SampleSchedule} picks on both the kernel and Spark's code, and
 * compares the two on answer, bytes and time.
 *
 * <p>A sample is four calls: {@link #kernelStarts}, {@link #kernelEnds}, {@link #stockStarts} and
 * {@link #compare}.
 */
public final class Sampler {

  /** A sample that may include one-off costs counts for one part in this many of its time. */
  private static final int ONE_OFF_DISCOUNT = 100;

  private static final int BOXED_BYTES = 32;

  /** A row on which a kernel grows by this much has built something, and is not timed. */
  private static final int BUILDING_BYTES = 1024;

  final SampleSchedule schedule;

  private final Router router;
  private final FirstRows firstRows;
  private final SamplingPace pace;
  private final Counts counts;
  private final boolean shadow;
  private final CostWithoutAgent cost;
  private boolean warmedUp;

  private @Nullable Object kernelAnswer;
  private int rowLength;
  private long classesBefore;
  private long kernelBytes;
  private long kernelNanos;
  private long startBytes;
  private long startNanos;

  public Sampler(
      ExpressionState expression,
      Options options,
      SamplingPace pace,
      Counts counts,
      CostWithoutAgent cost) {
    this.pace = pace;
    this.counts = counts;
    this.cost = cost;
    router = expression.router();
    firstRows = expression.firstRows();
    shadow = options.shadow();
    schedule = new SampleSchedule(expression, options, pace);
  }

  void kernelStarts() {
    classesBefore = JvmMeters.loadedClasses();
    startBytes = JvmMeters.allocatedBytes();
    startNanos = pace.now();
  }

  /**
   * Says whether Spark's code is to see the row that the kernel has just answered.
   *
   * @param safeForThisRow a limit that the row's own pattern sets
   */
  boolean kernelEnds(byte[] bytes, int from, int to, int safeForThisRow) {
    kernelNanos = pace.now() - startNanos;
    kernelBytes = JvmMeters.allocatedBytes() - startBytes;
    rowLength = to - from;
    return shadow || schedule.isHarmless(bytes, from, to, safeForThisRow, kernelNanos);
  }

  void stockStarts(@Nullable Object answer) {
    kernelAnswer = answer;
    startBytes = JvmMeters.allocatedBytes();
    startNanos = pace.now();
  }

  /**
   * Ends a sample in which Spark's code ran out of stack or heap. It ran for the sample's sake
   * alone, so the kernel's answer stands, and later samples keep to shorter rows.
   *
   * @return false for any other outcome, which is for {@link #compare}
   */
  boolean excuses(@Nullable Object outcome) {
    if (shadow || !(outcome instanceof Throwable thrown && Shortage.caused(thrown))) {
      return false;
    }
    schedule.keepToRowsUpTo(rowLength / 2 - 1);
    counts.kernelRows++;
    return true;
  }

  /**
   * Ends a sample with Spark's value, or with what its code threw.
   *
   * @return false if the kernel was wrong
   */
  boolean compare(@Nullable Object outcome) {
    long stockNanos = pace.now() - startNanos;
    long stockBytes = JvmMeters.allocatedBytes() - startBytes;
    counts.stockRows++;
    counts.sampledRows++;
    Object answer = takeKernelAnswer();
    if (Results.areEqual(answer, outcome)) {
      agreed(answer, stockNanos, stockBytes);
    } else if (!(outcome instanceof Throwable thrown && provesNothing(thrown))) {
      counts.mismatches++;
      return false;
    }
    return true;
  }

  /** Whether Spark's code threw for the JVM's or the task's sake, and not for the row's. */
  private static boolean provesNothing(Throwable thrown) {
    return thrown instanceof Error
        || thrown instanceof InterruptedException
        || Shortage.caused(thrown)
        || Thread.currentThread().isInterrupted();
  }

  int rowLength() {
    return rowLength;
  }

  @Nullable Object takeKernelAnswer() {
    Object answer = kernelAnswer;
    kernelAnswer = null;
    return answer;
  }

  private void agreed(@Nullable Object answer, long stockNanos, long stockBytes) {

    // What happens once is no measure of a row: Spark compiles its pattern on a site's first row,
    // classes load, and a kernel that allocates more than its answer is growing a table.
    boolean growing = kernelBytes > Results.weight(answer, rowLength) + BOXED_BYTES;
    if (warmedUp && JvmMeters.loadedClasses() == classesBefore) {
      measured(cost.bytes(stockBytes, answer), stockNanos, growing);
    } else {
      firstRows.spend(stockNanos / ONE_OFF_DISCOUNT);
    }
    warmedUp = true;
    schedule.spent(kernelNanos, stockNanos);
  }

  private void measured(long stockBytes, long stockNanos, boolean growing) {
    if (JvmMeters.measuresAllocation() && !growing) {
      counts.bytesSaved += stockBytes - kernelBytes;
      counts.nanosSaved += cost.nanos(stockNanos) - kernelNanos;
      counts.measuredRows++;
    }
    firstRows.spend(stockNanos);
    if (schedule.isFairRace() && !(growing && kernelBytes > BUILDING_BYTES)) {
      router.timed(kernelNanos, stockNanos);
    }
  }
}
