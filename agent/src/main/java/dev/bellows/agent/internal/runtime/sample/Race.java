package dev.bellows.agent.internal.runtime.sample;

import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds out from an expression's samples whether its kernel is slower than Spark's code, as it can
 * be where Java skips through a row in search of a long literal.
 *
 * <p>Code that runs on one row in thousands takes several times as long as it would on every row.
 * So unless a sample shows the kernel far ahead, it goes on over the next rows, in a <em>heat</em>,
 * of which only the later ones are timed. A GC pause can hit any row, so the kernel's worst are
 * left out. A deoptimization passes, so the kernel has to lose several heats over a quarter of a
 * second.
 */
public final class Race {
  private static final int HEAT_ROWS = 24;
  private static final int TIMED_ROWS = 16;

  /** A kernel that is this many times as fast needs no heat. */
  private static final int CLEAR_LEAD = 4;

  private static final long WARM_UP_NANOS = 1_000_000_000;
  private static final int WARM_UP_ROWS = 20_000;
  private static final int ROWS_AFTER_A_WIN = 1 << 16;
  private static final long LOSING_NANOS = 250_000_000;
  private static final int IGNORED_WORST_ROWS = 2;

  /** Below this, a difference between two single readings of the clock means nothing. */
  private static final long NOISE_NANOS = 100;

  // A lost heat adds to the doubt, a clear lead takes one off, and a won heat ends it.
  private static final int DOUBT_OF_A_LOSS = 4;
  private static final int TOO_MUCH_DOUBT = 3 * DOUBT_OF_A_LOSS;

  private final LongSupplier clock;
  private final Runnable whenLost;
  private long rowsToWait = WARM_UP_ROWS;
  private long firstRowAt;
  private volatile boolean on;
  private int doubt;
  private long doubtedSince;

  public Race(LongSupplier clock, Runnable whenLost) {
    this.clock = clock;
    this.whenLost = whenLost;
  }

  /** The race begins once the JIT has had rows and time for the kernel, and rests after a win. */
  public synchronized void countKernelRows(int more) {
    if (!on) {
      long now = clock.getAsLong();
      firstRowAt = rowsToWait == WARM_UP_ROWS ? now : firstRowAt;
      rowsToWait -= more;
      on = rowsToWait <= 0 && now - firstRowAt >= WARM_UP_NANOS;
    }
  }

  /** By how much the kernel was the faster on a row. A tie goes to it. */
  private static long lead(long kernelNanos, long stockNanos) {
    return stockNanos + stockNanos / 8 + NOISE_NANOS - kernelNanos;
  }

  private synchronized void countClearLead() {
    doubt = Math.max(0, doubt - 1);
  }

  /** Takes the {@link #lead} on each timed row of a heat. */
  private void countHeat(long[] leads) {
    Arrays.sort(leads);
    if (losesAfter(Arrays.stream(leads, IGNORED_WORST_ROWS, leads.length - 1).sum() < 0)) {
      whenLost.run();
    }
  }

  private synchronized boolean losesAfter(boolean lostHeat) {
    long now = clock.getAsLong();
    doubtedSince = doubt == 0 ? now : doubtedSince;
    doubt = lostHeat ? doubt + DOUBT_OF_A_LOSS : 0;
    on = lostHeat;
    rowsToWait = ROWS_AFTER_A_WIN;
    boolean loses = doubt >= TOO_MUCH_DOUBT && now - doubtedSince >= LOSING_NANOS;
    doubt = loses ? 0 : doubt;
    return loses;
  }

  /** One site's heats, one after the other. */
  final class Heat {
    /** The place in its heat of the row that is being sampled, from 1; or 0 if it is in none. */
    private int row;

    private boolean goesOn;
    private long kernelSum;
    private long stockSum;
    private long @Nullable [] leads;

    /** Whether the next row is to be a sample of this heat. */
    boolean goesOn() {
      return goesOn;
    }

    /** Only a row that is then {@link #count counted} carries its heat on. */
    void rowBegins(boolean mayRace) {
      int before = goesOn ? row : 0;
      row = mayRace && on ? before + 1 : 0;
      goesOn = false;
    }

    void count(long kernelNanos, long stockNanos) {
      if (row == 0) {
        return;
      }
      kernelSum = (row == 1 ? 0 : kernelSum) + kernelNanos;
      stockSum = (row == 1 ? 0 : stockSum) + stockNanos;
      if (CLEAR_LEAD * kernelSum < stockSum) {
        countClearLead();
        return;
      }
      leads = leads == null ? new long[TIMED_ROWS] : leads;
      leads[row % TIMED_ROWS] = lead(kernelNanos, stockNanos);
      goesOn = row < HEAT_ROWS;
      if (!goesOn) {
        countHeat(leads);
      }
    }
  }
}
