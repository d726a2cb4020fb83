package dev.bellows.kernels.internal.delimited;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.Worker;
import java.util.Arrays;

/** Finds the keys that a map repeats, with a hash table that probes linearly. */
final class DuplicateKeys {
  /** An entry has four bounds: the start and end of its key, then those of its value. */
  private static final int BOUNDS = 4;

  private static final int FIRST_SLOTS = 64;
  private static final int FREE = -1;
  private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

  /** A row whose keys collide more often is declined, which keeps the time linear. */
  private static final int MOST_PROBES = 64;

  private final boolean lastWins;
  private final Allowance scratch;

  /** Where each key's entry starts among the bounds, or {@link #FREE}. */
  private int[] slots = new int[FIRST_SLOTS];

  DuplicateKeys(boolean lastWins, Allowance scratch) {
    this.lastWins = lastWins;
    this.scratch = scratch;
  }

  /**
   * If the last value wins, leaves each key in its first place with its last value. Otherwise a
   * duplicate declines the row, on which Spark raises an error.
   *
   * @param bounds counted from {@code from}
   * @return the number of entries that are left, or {@link Worker#DECLINED}
   */
  int remove(byte[] bytes, int from, int[] bounds, int entries) {
    int size = 4 * Integer.highestOneBit(entries);
    if (size > slots.length && !growTo(size)) {
      return Worker.DECLINED;
    }
    Arrays.fill(slots, 0, size, FREE);
    int keptEnd = 0;
    for (int entry = 0; entry < BOUNDS * entries; entry += BOUNDS) {
      int slot = slotOf(bytes, from, bounds, entry, size);
      if (slot == Worker.DECLINED) {
        return Worker.DECLINED;
      } else if (slots[slot] == FREE) {
        if (keptEnd < entry) {
          System.arraycopy(bounds, entry, bounds, keptEnd, BOUNDS);
        }
        slots[slot] = keptEnd;
        keptEnd += BOUNDS;
      } else if (lastWins) {
        System.arraycopy(bounds, entry + 2, bounds, slots[slot] + 2, 2);
      } else {
        return Worker.DECLINED;
      }
    }
    return keptEnd / BOUNDS;
  }

  void shrink() {
    slots = slots.length > FIRST_SLOTS ? new int[FIRST_SLOTS] : slots;
  }

  /** The slot that holds the entry's key, or else the free one for it. */
  private int slotOf(byte[] bytes, int from, int[] bounds, int entry, int size) {
    int start = from + bounds[entry];
    int end = from + bounds[entry + 1];
    int home = (int) (hash(bytes, start, end) >>> Long.numberOfLeadingZeros(size - 1));
    for (int probe = 0; probe < MOST_PROBES; probe++) {
      int slot = (home + probe) & (size - 1);
      int other = slots[slot];
      if (other == FREE
          || Arrays.equals(
              bytes, start, end, bytes, from + bounds[other], from + bounds[other + 1])) {
        return slot;
      }
    }
    return Worker.DECLINED;
  }

  /** Its top bits are the best mixed. */
  private static long hash(byte[] bytes, int start, int end) {
    long hash = (long) end - start;
    for (int at = start; at < end; at += Long.BYTES) {
      long word = Words.getPadded(bytes, at) & PlainDelimiter.bytesBefore(end - at);
      hash = (hash ^ word) * GOLDEN_RATIO;
      hash ^= hash >>> Integer.SIZE;
    }
    return hash * GOLDEN_RATIO;
  }

  private boolean growTo(int size) {
    if (!scratch.take((long) Integer.BYTES * (size - slots.length))) {
      return false;
    }
    slots = new int[size];
    return true;
  }
}
