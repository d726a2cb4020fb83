package dev.bellows.agent.internal.runtime.memo;

import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.runtime.evaluator.Results;
import dev.bellows.kernels.internal.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One site's answers to rows that it has seen, in an open-addressed table that fills up and never
 * evicts. A hit compares every byte, because Spark reuses its buffers for other rows.
 *
 * <p>Until values repeat, it stores only their hashes, and counts the repeats.
 */
final class MemoTable {
  static final int MAX_ROW_LENGTH = 1024;
  static final int COUNTED_ROWS = 256;

  private static final int MAX_ENTRIES = 8192;
  private static final int MAX_BYTES = 2 << 20;
  private static final int SLOTS_PER_ENTRY = 4;
  private static final int BYTES_PER_SLOT = 12;

  /** The header of its key, and its slots just after the table has doubled. */
  private static final int BYTES_PER_ENTRY = 16 + 2 * SLOTS_PER_ENTRY * BYTES_PER_SLOT;

  private static final int MAX_PROBES = 8;
  private static final int NO_SLOT = Integer.MIN_VALUE;
  private static final long MIX_A = 0x9E3779B97F4A7C15L;
  private static final long MIX_B = 0xC2B2AE3D27D4EB4FL;

  private final Reservation reservation;

  /** Zero marks a free slot. */
  private int[] hashes = new int[SLOTS_PER_ENTRY * COUNTED_ROWS];

  private byte[][] keys = new byte[0][];
  private @Nullable Object[] answers = {};
  private boolean storesAnswers;
  private boolean refusedRoom;
  private int repeats;
  private int entries;
  private long bytes;
  private int missedHash;

  private MemoTable(Reservation reservation) {
    this.reservation = reservation;
  }

  /** A new table, or null if the JVM's budget for memos is spent. */
  static @Nullable MemoTable open(Reservation reservation) {
    return reservation.take(SLOTS_PER_ENTRY * COUNTED_ROWS * BYTES_PER_SLOT)
        ? new MemoTable(reservation)
        : null;
  }

  /**
   * The slot of the row's answer. A miss is negative, and is for {@link #wants} and {@link #put}:
   * the complement of a free slot, or {@link #NO_SLOT} for a row that has no place here.
   */
  int find(byte[] row, int from, int length) {
    if (length > MAX_ROW_LENGTH) {
      return NO_SLOT;
    }
    int hash = hash(row, from, length);
    int mask = hashes.length - 1;
    for (int probe = 0; probe < MAX_PROBES; probe++) {
      int slot = (hash + probe) & mask;
      if (hashes[slot] == hash) {
        if (!storesAnswers) {
          repeats++;
          return NO_SLOT;
        }
        byte[] key = keys[slot];
        if (Arrays.equals(key, 0, key.length, row, from, from + length)) {
          return slot;
        }
      } else if (hashes[slot] == 0) {
        missedHash = hash;
        return ~slot;
      }
    }
    return NO_SLOT;
  }

  @Nullable Object answerAt(int slot) {
    return answers[slot];
  }

  /** After a miss, whether the table would keep the row's answer. */
  boolean wants(int miss) {
    if (miss == NO_SLOT) {
      return false;
    }
    if (!storesAnswers) {
      hashes[~miss] = missedHash;
      return false;
    }
    return fullness() < 1;
  }

  /** Keeps the answer to the row that was just missed, if the JVM's budget has room for it. */
  void put(int miss, byte[] row, int from, int length, @Nullable Object answer) {
    long weight = BYTES_PER_ENTRY + length + Results.weight(answer, length);
    if (!reservation.take(weight)) {
      refusedRoom = true;
      return;
    }
    keys[~miss] = Arrays.copyOfRange(row, from, from + length);
    answers[~miss] = answer;
    hashes[~miss] = missedHash;
    bytes += weight;
    if (++entries * SLOTS_PER_ENTRY > hashes.length) {
      grow();
    }
  }

  boolean storesAnswers() {
    return storesAnswers;
  }

  /** How many rows had the hash of an earlier one. */
  int repeats() {
    return repeats;
  }

  void startStoringAnswers() {
    storesAnswers = true;
    allocate(hashes.length);
  }

  /** From 0 when empty to 1 when it takes no more rows. */
  double fullness() {
    return refusedRoom ? 1 : Math.max((double) entries / MAX_ENTRIES, (double) bytes / MAX_BYTES);
  }

  private void allocate(int size) {
    hashes = new int[size];
    keys = new byte[size][];
    answers = new Object[size];
  }

  private void grow() {
    int[] oldHashes = hashes;
    byte[][] oldKeys = keys;
    @Nullable Object[] oldAnswers = answers;
    allocate(2 * oldHashes.length);
    int mask = hashes.length - 1;
    for (int old = 0; old < oldHashes.length; old++) {
      if (oldHashes[old] != 0) {
        int slot = oldHashes[old] & mask;
        while (hashes[slot] != 0) {
          slot = (slot + 1) & mask;
        }
        hashes[slot] = oldHashes[old];
        keys[slot] = oldKeys[old];
        answers[slot] = oldAnswers[old];
      }
    }
  }

  /** Never zero. It reads every byte, since the values of a column often differ in only a few. */
  private static int hash(byte[] row, int from, int length) {
    int to = from + length;
    long a = length;
    long b = 0;
    if (length >= 2 * Long.BYTES) {
      int last = to - 2 * Long.BYTES;
      for (int i = from; i < last; i += 2 * Long.BYTES) {
        a = Long.rotateLeft(a, 23) + Words.get(row, i) * MIX_A;
        b = Long.rotateLeft(b, 23) + Words.get(row, i + Long.BYTES) * MIX_B;
      }
      a = Long.rotateLeft(a, 23) + Words.get(row, last);
      b = Long.rotateLeft(b, 23) + Words.get(row, last + Long.BYTES);
    } else if (length >= Long.BYTES) {
      a += Words.get(row, from);
      b = Words.get(row, to - Long.BYTES);
    } else {
      for (int i = from; i < to; i++) {
        b = b << Byte.SIZE | (row[i] & 0xFF);
      }
    }
    long mixed = a * MIX_B + Long.rotateLeft(b * MIX_A, 32);
    mixed = (mixed ^ mixed >>> 32) * MIX_A;
    return (int) (mixed >>> 32) | Integer.MIN_VALUE;
  }
}
