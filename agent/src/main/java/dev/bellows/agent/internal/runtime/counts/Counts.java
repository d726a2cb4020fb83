package dev.bellows.agent.internal.runtime.counts;

/**
 * Counters that only grow. A site owns one set and writes it with plain stores; {@link JvmCounts}
 * reads it from another thread, so a reading may lag, and the next makes up for it.
 */
public final class Counts {
  // Who answered a row, for countStop.
  public static final int BY_KERNEL = 0;
  public static final int BY_MEMO = 1;
  public static final int BY_SAMPLE = 2;

  private static final int ANSWERERS = 3;

  public long kernelRows;
  public long memoRows;
  public long stockRows;
  public long sampledRows;

  /** Rows whose work another site had done. */
  public long sharedRows;

  public long mismatches;

  /** The sampled rows that the two sums below are taken over. */
  public long measuredRows;

  public long bytesSaved;
  public long nanosSaved;

  /** For a list that stops at its first true condition: the rows that stopped at each. */
  private final long[] stops;

  Counts(int conditions) {
    stops = new long[ANSWERERS * conditions];
  }

  /** Does nothing unless this counts for a list, and the answer is the index of a condition. */
  public void countStop(long answer, int answerer) {
    if (stops.length != 0 && ANSWERERS * answer < stops.length) {
      stops[ANSWERERS * (int) answer + answerer]++;
    }
  }

  long stoppedAt(int condition, int answerer) {
    return stops.length == 0 ? 0 : stops[ANSWERERS * condition + answerer];
  }

  /** Adds {@code sign} times the other counts. */
  Counts add(int sign, Counts other) {
    kernelRows += sign * other.kernelRows;
    memoRows += sign * other.memoRows;
    stockRows += sign * other.stockRows;
    sampledRows += sign * other.sampledRows;
    sharedRows += sign * other.sharedRows;
    mismatches += sign * other.mismatches;
    measuredRows += sign * other.measuredRows;
    bytesSaved += sign * other.bytesSaved;
    nanosSaved += sign * other.nanosSaved;
    for (int i = 0; i < stops.length; i++) {
      stops[i] += sign * other.stops[i];
    }
    return this;
  }

  /** Whether the site has counted anything since this reading of its counts. */
  boolean hasGrownFrom(Counts earlier) {
    return events() != earlier.events();
  }

  private long events() {
    return kernelRows + memoRows + stockRows + sampledRows + mismatches + measuredRows;
  }
}
