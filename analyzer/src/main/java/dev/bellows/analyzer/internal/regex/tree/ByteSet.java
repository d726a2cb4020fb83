package dev.bellows.analyzer.internal.regex.tree;

import org.jspecify.annotations.Nullable;

/** A set of byte values, 0 to 255, as four words of 64 bits. */
public record ByteSet(long word0, long word1, long word2, long word3) {
  public static final ByteSet NONE = new ByteSet(0, 0, 0, 0);
  public static final ByteSet ALL = new ByteSet(-1, -1, -1, -1);
  public static final ByteSet ASCII = new ByteSet(-1, -1, 0, 0);
  public static final ByteSet NON_ASCII = new ByteSet(0, 0, -1, -1);
  public static final ByteSet CONTINUATIONS = new ByteSet(0, 0, -1, 0);

  public static ByteSet of(int value) {
    return range(value, value);
  }

  public static ByteSet range(int low, int high) {
    return new ByteSet(
        bits(low, high),
        bits(low - 64, high - 64),
        bits(low - 128, high - 128),
        bits(low - 192, high - 192));
  }

  private static long bits(int low, int high) {
    if (high < 0 || low > 63 || low > high) {
      return 0;
    }
    return (-1L << Math.max(low, 0)) & (-1L >>> (63 - Math.min(high, 63)));
  }

  public boolean contains(int value) {
    long word = value < 128 ? (value < 64 ? word0 : word1) : (value < 192 ? word2 : word3);
    return (word >>> (value & 63) & 1) != 0;
  }

  public boolean containsAll(ByteSet other) {
    return other.minus(this).isEmpty();
  }

  public boolean intersects(ByteSet other) {
    return !intersection(other).isEmpty();
  }

  public boolean isEmpty() {
    return (word0 | word1 | word2 | word3) == 0;
  }

  public ByteSet union(ByteSet other) {
    if (isEmpty()) {
      return other;
    }
    return new ByteSet(
        word0 | other.word0, word1 | other.word1, word2 | other.word2, word3 | other.word3);
  }

  public ByteSet intersection(ByteSet other) {
    return new ByteSet(
        word0 & other.word0, word1 & other.word1, word2 & other.word2, word3 & other.word3);
  }

  public ByteSet minus(ByteSet other) {
    return new ByteSet(
        word0 & ~other.word0, word1 & ~other.word1, word2 & ~other.word2, word3 & ~other.word3);
  }

  // Written out, since linking a record's own two methods takes a cold JVM tens of milliseconds.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ByteSet set
        && word0 == set.word0
        && word1 == set.word1
        && word2 == set.word2
        && word3 == set.word3;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(((word0 * 31 + word1) * 31 + word2) * 31 + word3);
  }

  /** The members in ascending order. */
  public int[] members() {
    long[] words = {word0, word1, word2, word3};
    int size = 0;
    for (long word : words) {
      size += Long.bitCount(word);
    }
    int[] members = new int[size];
    int count = 0;
    for (int i = 0; i < words.length; i++) {
      for (long rest = words[i]; rest != 0; rest &= rest - 1) {
        members[count++] = 64 * i + Long.numberOfTrailingZeros(rest);
      }
    }
    return members;
  }

  /** Membership, indexed by the unsigned byte. */
  public boolean[] toTable() {
    boolean[] table = new boolean[256];
    for (int member : members()) {
      table[member] = true;
    }
    return table;
  }
}
