package dev.bellows.agent.internal.runtime.site;

import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.recording.Label;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Chooses between the kernel and Spark's code for all sites of one expression in this JVM, so that
 * what one task learns holds for the next, however small tasks are.
 *
 * <p>A kernel that declines most rows, or is slower than Spark's code, is <em>set aside</em> for a
 * number of rows, and then tried again. That pause grows each time.
 */
public final class Router {
  /** As a length up to which rows go to Spark: none of them. */
  static final int NO_ROWS = -1;

  static final int ALL_ROWS = Integer.MAX_VALUE;
  private static final int DECLINED_STREAK_ROWS = 200;
  private static final int FIRST_PAUSE_ROWS = 1 << 16;
  private static final int LONGEST_PAUSE_ROWS = 1 << 24;
  private static final int PAUSE_GROWTH = 4;

  private final Label label;
  private final int safeStockLength;
  private final @Nullable JavaProbe probe;
  private final Trust trust;
  private final Events events;
  private final SpeedComparison speeds;

  private volatile int setAsideUpTo = NO_ROWS;
  private long declinedStreak;
  private long answeredStreak;
  private long nextPauseRows = FIRST_PAUSE_ROWS;
  private long pauseRowsLeft;
  private boolean lackedRoom;

  /**
   * @param safeStockLength the longest row on which Spark's code is sure to finish quickly
   * @param probe for longer rows, if there is one
   */
  public Router(
      Label label,
      int safeStockLength,
      @Nullable JavaProbe probe,
      Trust trust,
      Events events,
      LongSupplier clock) {
    this.label = label;
    this.safeStockLength = safeStockLength;
    this.probe = probe;
    this.trust = trust;
    this.events = events;
    speeds = new SpeedComparison(clock);
  }

  /** A task leaves the expression to Spark, because other kernels fill the JVM's budget. */
  public synchronized void noteLackOfRoom() {
    if (!lackedRoom) {
      lackedRoom = true;
      events.reroute(label, "kernel", "stock", "The memory budget had no room for the kernel.");
    }
  }

  /** The length up to which rows go straight to Spark, or {@link #NO_ROWS}. */
  int stockUpTo(boolean adaptive) {
    if (trust.isLost()) {
      return ALL_ROWS;
    }
    return adaptive ? setAsideUpTo : NO_ROWS;
  }

  Label label() {
    return label;
  }

  Trust trust() {
    return trust;
  }

  /** Takes a site's last rows, unless the route has changed since they began. */
  synchronized void report(int rows, int declined, boolean wereSetAside) {
    if (wereSetAside != isSetAside() || trust.isLost()) {
      return;
    }
    if (wereSetAside) {
      countPause(rows);
      return;
    }
    speeds.countKernelRows(rows);
    if (2 * declined > rows) {
      answeredStreak = 0;
      declinedStreak += rows;
    } else {
      declinedStreak = 0;
      answeredStreak += rows;
    }
    if (declinedStreak >= DECLINED_STREAK_ROWS) {
      setAside(ALL_ROWS, "The kernel declined most rows.");
    } else if (answeredStreak > LONGEST_PAUSE_ROWS) {
      nextPauseRows = FIRST_PAUSE_ROWS;
    }
  }

  /** Takes the times of a sampled row. */
  synchronized void timed(long kernelNanos, long stockNanos) {
    if (!isSetAside() && speeds.showsSlowerKernel(kernelNanos, stockNanos)) {
      // Nothing is known of longer rows than these, and Spark may blow up on them.
      int probed = probe == null ? NO_ROWS : probe.longestHarmlessRow();
      setAside(
          Math.max(safeStockLength, probed),
          "The kernel was slower than Spark's code on sampled rows.");
    }
  }

  /** A row of a trial could not be timed on Spark's code. */
  synchronized void untimed() {
    speeds.countWalkover();
  }

  /** Whether times are wanted: see {@link SpeedComparison}. */
  boolean isOnTrial() {
    return speeds.isOnTrial();
  }

  @Nullable JavaProbe probe() {
    return probe;
  }

  private boolean isSetAside() {
    return setAsideUpTo != NO_ROWS;
  }

  private void setAside(int upTo, String reason) {
    setAsideUpTo = upTo;
    pauseRowsLeft = nextPauseRows;
    nextPauseRows = Math.min(PAUSE_GROWTH * nextPauseRows, LONGEST_PAUSE_ROWS);
    declinedStreak = 0;
    answeredStreak = 0;
    events.reroute(label, "kernel", "stock", reason);
  }

  private void countPause(int rows) {
    pauseRowsLeft -= rows;
    if (pauseRowsLeft <= 0) {
      setAsideUpTo = NO_ROWS;
      events.reroute(label, "stock", "kernel", "The kernel gets another try.");
    }
  }
}
