package dev.bellows.analyzer.internal.regex.tree;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable set of code points. */
public final class CodePointSet {
  /** What Java reads in place of bytes that are not UTF-8. */
  public static final int REPLACEMENT = 0xFFFD;

  public static final CodePointSet ALL = range(0, Character.MAX_CODE_POINT);
  public static final CodePointSet NON_ASCII = range(0x80, Character.MAX_CODE_POINT);

  private static final int LIMIT = Character.MAX_CODE_POINT + 1;

  /** The code points at which membership flips, ascending: each even one opens a range. */
  private final int[] edges;

  private final int hash;
  private final ByteSet leadBytes;

  private CodePointSet(int[] edges) {
    this.edges = edges;
    this.hash = Arrays.hashCode(edges);
    this.leadBytes = findLeadBytes();
  }

  public static CodePointSet of(int... codePoints) {
    Builder builder = new Builder();
    for (int codePoint : codePoints) {
      builder.add(codePoint, codePoint);
    }
    return builder.build();
  }

  public static CodePointSet range(int low, int high) {
    return new CodePointSet(new int[] {low, high + 1});
  }

  public int rangeCount() {
    return edges.length / 2;
  }

  public int low(int range) {
    return edges[2 * range];
  }

  public int high(int range) {
    return edges[2 * range + 1] - 1;
  }

  public int size() {
    int size = 0;
    for (int i = 0; i < edges.length; i += 2) {
      size += edges[i + 1] - edges[i];
    }
    return size;
  }

  /** The members in ascending order. */
  public int[] members() {
    int[] members = new int[size()];
    int count = 0;
    for (int range = 0; range < rangeCount(); range++) {
      for (int member = low(range); member <= high(range); member++) {
        members[count++] = member;
      }
    }
    return members;
  }

  public boolean allPass(IntPredicate test) {
    return IntStream.range(0, rangeCount())
        .allMatch(range -> IntStream.rangeClosed(low(range), high(range)).allMatch(test));
  }

  /** A bit for each code point up to the last member below U+10000. */
  public long[] basicBits() {
    BitSet bits = new BitSet();
    for (int range = 0; range < rangeCount() && low(range) <= Character.MAX_VALUE; range++) {
      bits.set(low(range), Math.min(high(range), Character.MAX_VALUE) + 1);
    }
    return bits.toLongArray();
  }

  public boolean isAscii() {
    return edges.length == 0 || edges[edges.length - 1] <= 0x80;
  }

  /** Whether it has all that is not ASCII or none of it, so that each byte shows if it belongs. */
  public boolean isBytewise() {
    return isAscii() || (low(rangeCount() - 1) <= 0x80 && edges[edges.length - 1] == LIMIT);
  }

  public boolean contains(int codePoint) {
    int found = Arrays.binarySearch(edges, codePoint);
    int edgesPassed = found >= 0 ? found + 1 : -found - 1;
    return (edgesPassed & 1) == 1;
  }

  public boolean intersects(CodePointSet other) {
    int mine = 0;
    int theirs = 0;
    while (mine < rangeCount() && theirs < other.rangeCount()) {
      if (high(mine) < other.low(theirs)) {
        mine++;
      } else if (other.high(theirs) < low(mine)) {
        theirs++;
      } else {
        return true;
      }
    }
    return false;
  }

  public CodePointSet union(CodePointSet other) {
    return new Builder().add(this).add(other).build();
  }

  public CodePointSet intersection(CodePointSet other) {
    return complement().union(other.complement()).complement();
  }

  public CodePointSet complement() {
    Builder gaps = new Builder();
    int next = 0;
    for (int i = 0; i < edges.length; i += 2) {
      gaps.add(next, edges[i] - 1);
      next = edges[i + 1];
    }
    return gaps.add(next, LIMIT - 1).build();
  }

  /** The bytes that a member can start with. Any stray byte reads as U+FFFD. */
  public ByteSet leadBytes() {
    return leadBytes;
  }

  /** The bytes that can be anywhere in a member. */
  public ByteSet allBytes() {
    return isAscii() ? leadBytes : leadBytes.union(ByteSet.CONTINUATIONS);
  }

  /** The fewest bytes that a member takes. */
  public int minBytes() {
    return edges.length == 0 || contains(REPLACEMENT) ? 1 : byteLength(edges[0]);
  }

  /** The most bytes that a member takes. */
  public int maxBytes() {
    return edges.length == 0 ? 1 : byteLength(edges[edges.length - 1] - 1);
  }

  private ByteSet findLeadBytes() {
    ByteSet leads = contains(REPLACEMENT) ? ByteSet.NON_ASCII : ByteSet.NONE;
    for (int range = 0; range < rangeCount(); range++) {
      leads = leads.union(ByteSet.range(leadByte(low(range)), leadByte(high(range))));
    }
    return contains(REPLACEMENT) ? leads : leads.minus(ByteSet.CONTINUATIONS);
  }

  private static int byteLength(int codePoint) {
    return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
  }

  private static int leadByte(int codePoint) {
    return switch (byteLength(codePoint)) {
      case 1 -> codePoint;
      case 2 -> 0xC0 | codePoint >> 6;
      case 3 -> 0xE0 | codePoint >> 12;
      default -> 0xF0 | codePoint >> 18;
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CodePointSet set && Arrays.equals(edges, set.edges);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return Arrays.toString(edges);
  }

  /** Collects ranges in any order. */
  public static final class Builder {
    private long[] ranges = new long[4];
    private int count;

    /** Adds {@code low} to {@code high} inclusive, which is nothing if {@code low > high}. */
    public Builder add(int low, int high) {
      if (low <= high) {
        if (count == ranges.length) {
          ranges = Arrays.copyOf(ranges, 2 * count);
        }
        ranges[count++] = (long) low << 32 | (high + 1);
      }
      return this;
    }

    public Builder add(CodePointSet set) {
      for (int range = 0; range < set.rangeCount(); range++) {
        add(set.low(range), set.high(range));
      }
      return this;
    }

    public CodePointSet build() {
      Arrays.sort(ranges, 0, count);
      int[] edges = new int[2 * count];
      int size = 0;
      for (int i = 0; i < count; i++) {
        int low = (int) (ranges[i] >>> 32);
        int end = (int) ranges[i];
        if (size > 0 && low <= edges[size - 1]) {
          edges[size - 1] = Math.max(edges[size - 1], end);
        } else {
          edges[size++] = low;
          edges[size++] = end;
        }
      }
      return new CodePointSet(Arrays.copyOf(edges, size));
    }
  }
}
