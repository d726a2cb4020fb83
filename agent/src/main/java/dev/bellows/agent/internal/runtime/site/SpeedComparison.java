package dev.bellows.agent.internal.runtime.site;

import java.util.Arrays;
import java.util.function.LongSupplier;

/**
 * Judges from the times of sampled rows whether a kernel is slower than Spark's code. Its {@link
 * Router} holds a lock around each call.
 *
 * <p>It does so in <em>trials</em>, the first once the JIT has had rows and time, and then ever
 * more rarely. A GC pause can hit any row, so samples are summed in batches of 16, without the
 * kernel's two worst and its one best. A deoptimization passes, so the kernel loses only by being
 * the slower in every batch for a quarter of a second. Spark's code starts a trial cold, so the
 * smaller the kernel's lead, the more batches it has to win.
 */
final class SpeedComparison {

  static final int BATCH_SAMPLES = 16;

  private static final int WARM_UP_ROWS = 20_000;
  private static final long WARM_UP_NANOS = 1_000_000_000;
  private static final long SLOWER_FOR_NANOS = 250_000_000;
  private static final int IGNORED_WORST_SAMPLES = 2;

  /** Below this, a difference between two single readings of the clock means nothing. */
  private static final long NOISE_NANOS = 100;

  /** A batch gives the kernel a point for each time that it was as fast as Spark's code. */
  private static final int POINTS_TO_WIN = 64;

  private static final int MOST_POINTS_IN_A_BATCH = POINTS_TO_WIN / 2;
  private static final int REST_GROWTH = 4;
  private static final long LONGEST_REST_NANOS = 64 * WARM_UP_NANOS;

  private final LongSupplier clock;

  /** For each sample of the batch, by how much the kernel was the faster. */
  private final long[] leads = new long[BATCH_SAMPLES];

  private int samples;
  private long batchKernelNanos;
  private long rows;
  private long restingSince;
  private long restNanos = WARM_UP_NANOS;
  private long points;
  private boolean slower;
  private long slowerSince;
  private volatile boolean onTrial;

  SpeedComparison(LongSupplier clock) {
    this.clock = clock;
  }

  void countKernelRows(int kernelRows) {
    long now = clock.getAsLong();
    if (rows == 0) {
      restingSince = now;
    }
    rows += kernelRows;
    onTrial = rows >= WARM_UP_ROWS && now - restingSince >= restNanos;
  }

  boolean isOnTrial() {
    return onTrial;
  }

  /** A row of the trial could not be given to Spark's code. */
  void countWalkover() {
    if (onTrial) {
      award(1);
    }
  }

  /** Adds a sample, and says whether the kernel has now proved to be the slower. */
  boolean showsSlowerKernel(long kernelNanos, long stockNanos) {
    if (!onTrial) {
      return false;
    }
    leads[samples++] = stockNanos + stockNanos / 8 + NOISE_NANOS - kernelNanos;
    batchKernelNanos += kernelNanos;
    return samples == BATCH_SAMPLES && judgeBatch();
  }

  private boolean judgeBatch() {
    Arrays.sort(leads);
    long lead = 0;
    for (int i = IGNORED_WORST_SAMPLES; i < BATCH_SAMPLES - 1; i++) {
      lead += leads[i];
    }
    long timesAsFast = 1 + lead / Math.max(1, batchKernelNanos);
    samples = 0;
    batchKernelNanos = 0;
    if (lead >= 0) {
      slower = false;
      award(Math.min(timesAsFast, MOST_POINTS_IN_A_BATCH));
      return false;
    }
    long now = clock.getAsLong();
    if (!slower) {
      slowerSince = now;
    }
    points = 0;
    slower = now - slowerSince < SLOWER_FOR_NANOS;
    return !slower;
  }

  private void award(long won) {
    points += won;
    if (points >= POINTS_TO_WIN) {
      points = 0;
      slower = false;
      onTrial = false;
      restingSince = clock.getAsLong();
      restNanos = Math.min(REST_GROWTH * restNanos, LONGEST_REST_NANOS);
    }
  }
}
