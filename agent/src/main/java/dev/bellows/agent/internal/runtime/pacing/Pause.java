package dev.bellows.agent.internal.runtime.pacing;

/**
 * The rows for which all sites of an expression do without a kernel or a memo that has not paid.
 * Each pause is longer than the last.
 */
public final class Pause {
  private static final int FIRST_ROWS = 1 << 16;
  private static final int LONGEST_ROWS = 1 << 24;
  private static final int GROWTH = 4;

  private volatile int rowsLeft;
  private volatile int nextRows = FIRST_ROWS;

  public boolean isOn() {
    return rowsLeft > 0;
  }

  /** Does nothing if another site has begun it already. */
  public synchronized void begin() {
    if (!isOn()) {
      rowsLeft = nextRows;
      nextRows = Math.min(GROWTH * nextRows, LONGEST_ROWS);
    }
  }

  /** Counts rows that have passed meanwhile, and returns true if they end it. */
  public synchronized boolean count(int rows) {
    boolean wasOn = isOn();
    rowsLeft = Math.max(0, rowsLeft - rows);
    return wasOn && !isOn();
  }

  /** The next pause is to be short again. */
  public void paid() {
    if (nextRows != FIRST_ROWS) {
      nextRows = FIRST_ROWS;
    }
  }

  /** For a cause that is unlikely to pass soon. */
  public synchronized void beginLongest() {
    rowsLeft = LONGEST_ROWS;
  }
}
