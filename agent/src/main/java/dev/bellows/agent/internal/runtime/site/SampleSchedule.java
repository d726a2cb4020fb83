package dev.bellows.agent.internal.runtime.site;

import dev.bellows.agent.internal.settings.Options;
import dev.bellows.kernels.internal.Blueprint;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Picks the rows of one site that its {@link Sampler} checks.
 *
 * <p>Code that runs on one row in thousands takes several times as long as it would on every row.
 * So in a {@linkplain SpeedComparison trial}, automatic samples come in <em>runs</em> of adjacent
 * rows, and only those say which side is the faster.
 */
final class SampleSchedule {

  private static final int AUTO_GAP = 4096;

  /** The mean gap between the runs of a trial, if the pace allows them. */
  private static final int TRIAL_GAP = 64;

  /** A run's first rows bring Spark's code into the processor's caches, and are not timed. */
  private static final int RUN_ROWS = 8 + SpeedComparison.BATCH_SAMPLES;

  /** A run that has cost this much ends at the next row on which the kernel is the faster. */
  private static final long DEAR_RUN_NANOS = 1_000_000;

  private final Router router;
  private final FirstRows firstRows;
  private final SamplingPace pace;
  private final int meanGap;
  private final boolean adaptive;
  private int longestRow;
  private long rowsUntilNextSample;
  private boolean paced;
  private boolean mayRun;

  /** With the row that is being sampled; 0 outside a run. */
  private int rowsLeftInRun;

  private long unpaidNanos;

  SampleSchedule(ExpressionState expression, Options options, SamplingPace pace) {
    this.pace = pace;
    router = expression.router();
    firstRows = expression.firstRows();
    adaptive = options.adapts();
    meanGap = options.shadow() ? 1 : options.sample();
    longestRow = options.shadow() ? Integer.MAX_VALUE : expression.safeStockLength();
    boolean anyRow = longestRow != Blueprint.NEVER_SAFE || router.probe() != null;
    rowsUntilNextSample = meanGap != 0 && anyRow ? 0 : Long.MAX_VALUE;
  }

  /**
   * Whether the first row of a stretch is a sample. A row that meets no kernel loses its turn.
   *
   * @param memoIsOn if so, the kernel's time is not what rows cost, and no run starts
   */
  boolean takesRow(int length, boolean meetsKernel, boolean memoIsOn) {
    if (rowsUntilNextSample != 0) {
      return false;
    }
    mayRun = adaptive && meanGap == Options.AUTO && meetsKernel && !memoIsOn && router.isOnTrial();
    if (!mayRun || --rowsLeftInRun <= 0) {
      endRun();
    }
    boolean taken = meetsKernel && (rowsLeftInRun > 0 || affordsSample()) && fits(length);
    rowsUntilNextSample = nextGap();
    return taken;
  }

  long rowsUntilNextSample() {
    return rowsUntilNextSample;
  }

  void skip(int rows) {
    rowsUntilNextSample -= rows;
  }

  /**
   * Whether Spark's code may see a taken row, now that the kernel has.
   *
   * @param safeForThisRow a limit that the row's own pattern sets
   */
  boolean isHarmless(byte[] bytes, int from, int to, int safeForThisRow, long kernelNanos) {
    if (to - from <= Math.min(longestRow, safeForThisRow)) {
      return true;
    }
    JavaProbe probe = router.probe();
    long start = pace.now();
    boolean passed = probe != null && probe.passes(bytes, from, to, kernelNanos);
    unpaidNanos += pace.now() - start;
    if (!passed) {
      giveUpRun();
    }
    return passed;
  }

  void keepToRowsUpTo(int length) {
    longestRow = Math.min(longestRow, length);
  }

  /** Whether this sample's times say which side is the faster. */
  boolean isFairRace() {
    return adaptive
        && (meanGap != Options.AUTO
            || (rowsLeftInRun > 0 && rowsLeftInRun <= SpeedComparison.BATCH_SAMPLES));
  }

  /** Ends a sample that took these times. */
  void spent(long kernelNanos, long stockNanos) {
    unpaidNanos += stockNanos;
    if (rowsLeftInRun <= 1) {
      endRun();
    } else if (unpaidNanos > DEAR_RUN_NANOS && kernelNanos < stockNanos) {
      giveUpRun();
    }
  }

  private boolean affordsSample() {
    boolean amongFirst = firstRows.take();
    paced = meanGap == Options.AUTO && !amongFirst;
    if (paced && !pace.allowsSample()) {
      return false;
    }
    rowsLeftInRun = mayRun ? RUN_ROWS : 0;
    return true;
  }

  /** Only a run takes rows that are too long to be safe, and has them probed. */
  private boolean fits(int length) {
    JavaProbe probe = router.probe();
    if (length <= longestRow || (rowsLeftInRun > 0 && probe != null && probe.takes(length))) {
      return true;
    }
    giveUpRun();
    return false;
  }

  private void giveUpRun() {
    if (rowsLeftInRun > 0) {
      router.untimed();
      endRun();
    }
  }

  private void endRun() {
    rowsLeftInRun = 0;
    if (paced && unpaidNanos > 0) {
      pace.spent(unpaidNanos);
    }
    unpaidNanos = 0;
  }

  /**
   * The gaps are geometric, so that the rate holds for tasks of any size, and no period in the data
   * hides a fault.
   */
  private long nextGap() {
    if (meanGap == 1 || rowsLeftInRun > 1 || firstRows.remain()) {
      return 1;
    }
    int automatic = mayRun ? TRIAL_GAP : AUTO_GAP;
    int mean = meanGap == Options.AUTO ? automatic : meanGap;
    double uniform = ThreadLocalRandom.current().nextDouble();
    return 1 + (long) (Math.log1p(-uniform) / Math.log1p(-1.0 / mean));
  }
}
