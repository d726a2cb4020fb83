package dev.bellows.agent.internal.runtime.varying;

/**
 * How much time Spark has spent on each recent pattern without a kernel, in this JVM. It holds
 * fingerprints and no text, in a table of fixed size.
 *
 * <p>Threads write to it without a lock. A lost or mixed-up entry only moves the moment at which a
 * kernel is built.
 */
final class Sightings {
  /** What {@link #add} returns for a pattern that it did not know. */
  static final int NEW = 0;

  /** The credit of a pattern whose kernel has been built. */
  static final int BUILT = Integer.MAX_VALUE;

  private static final int ENTRIES = 1 << 14;
  private static final int WAYS = 4;

  private final int[] fingerprints = new int[ENTRIES];
  private final int[] credits = new int[ENTRIES];

  /** Credits a row's time to a pattern, and returns what it had before. */
  int add(long hash, int nanos) {
    int entry = entryOf(hash);
    int before = credits[entry];
    if (before != BUILT) {
      credits[entry] = (int) Math.min((long) before + nanos, BUILT - 1);
    }
    return before;
  }

  void set(long hash, int credit) {
    credits[entryOf(hash)] = credit;
  }

  /** A new pattern takes the place of the poorest of its set, and the others age. */
  private int entryOf(long hash) {
    int fingerprint = (int) (hash >>> Integer.SIZE);
    int first = (int) hash & (ENTRIES - WAYS);
    int poorest = first;
    for (int entry = first; entry < first + WAYS; entry++) {
      if (fingerprints[entry] == fingerprint) {
        return entry;
      }
      poorest = credits[entry] < credits[poorest] ? entry : poorest;
    }
    if (credits[poorest] != NEW) {
      for (int entry = first; entry < first + WAYS; entry++) {
        credits[entry] -= credits[entry] / 16;
      }
    }
    fingerprints[poorest] = fingerprint;
    credits[poorest] = NEW;
    return poorest;
  }
}
