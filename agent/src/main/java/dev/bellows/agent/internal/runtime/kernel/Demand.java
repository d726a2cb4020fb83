package dev.bellows.agent.internal.runtime.kernel;

/**
 * The one policy for building: a kernel is worth it once Spark's code has taken 256 KB of its rows
 * in this JVM, which costs about as much as a build. That holds for a constant pattern, for a
 * pattern from a column and for a match that several calls share.
 *
 * <p>A column may bring any number of patterns, so the table has a fixed size, and holds
 * fingerprints and no text. Threads write to it without a lock: a lost or mixed-up entry only moves
 * the moment at which a kernel is built.
 */
public final class Demand {
  /** What {@link #add} returns for a kernel that it did not know. */
  public static final int NONE = 0;

  public static final int ENOUGH_BYTES = 1 << 18;

  // What Spark pays for a call, and for compiling a pattern, as a number of bytes matched.
  private static final int CALL_BYTES = 32;
  private static final int COMPILING_BYTES = 400;

  /** A row counts once more for each this many characters of its pattern. */
  private static final int LONG_PATTERN = 512;

  /** Beyond this, a longer pattern adds as much to the build as to Spark's work on the rows. */
  private static final int MOST_ROW_WEIGHT = 16;

  private static final int ENTRIES = 1 << 14;
  private static final int WAYS = 4;
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final int[] fingerprints = new int[ENTRIES];
  private final int[] bytes = new int[ENTRIES];

  /**
   * Counts a row that Spark's code takes, and returns the demand before it.
   *
   * @param hash stands for the spec
   * @param compiles whether Spark compiles the pattern for this row
   */
  public int add(long hash, int patternLength, int rowLength, boolean compiles) {
    int entry = entryOf(hash * MIX);
    int before = bytes[entry];
    if (before < ENOUGH_BYTES) {
      int weight = Math.min(1 + patternLength / LONG_PATTERN, MOST_ROW_WEIGHT);
      long cost = ((long) CALL_BYTES + rowLength) * weight;
      bytes[entry] = (int) Math.min(before + cost + (compiles ? COMPILING_BYTES : 0), ENOUGH_BYTES);
    }
    return before;
  }

  /** An evicted kernel has to be earned again. */
  void forget(long hash) {
    bytes[entryOf(hash * MIX)] = NONE;
  }

  /** A new spec takes the place of the poorest of its set, and the others age. */
  private int entryOf(long mixed) {
    int fingerprint = (int) (mixed >>> 16);
    int first = (int) (mixed >>> 48) & (ENTRIES - WAYS);
    int poorest = first;
    for (int entry = first; entry < first + WAYS; entry++) {
      if (fingerprints[entry] == fingerprint) {
        return entry;
      }
      poorest = bytes[entry] < bytes[poorest] ? entry : poorest;
    }
    if (bytes[poorest] != NONE) {
      for (int entry = first; entry < first + WAYS; entry++) {
        bytes[entry] -= bytes[entry] / 16;
      }
    }
    fingerprints[poorest] = fingerprint;
    bytes[poorest] = NONE;
    return poorest;
  }
}
