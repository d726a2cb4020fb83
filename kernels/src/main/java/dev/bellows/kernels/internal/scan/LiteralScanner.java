package dev.bellows.kernels.internal.scan;

import dev.bellows.kernels.internal.Words;
import java.util.Arrays;
import java.util.List;

/**
 * Finds any number of literals in time that follows the row alone. It ignores the bit that tells
 * ASCII cases apart in every byte, so it finds a little too much.
 *
 * <p>It hashes each <em>gram</em> of a few bytes into a table of bits, as Hyperscan's FDR and the
 * Wu-Manber algorithm do, and compares the literals that have such a gram. If every literal has
 * {@code n} grams in the table, one after another, then looking at every {@code n}th place of the
 * row is enough. Threads share it.
 */
public final class LiteralScanner extends Scanner {
  /** A single byte turns too few rows away. */
  public static final int SHORTEST = 2;

  /** The bytes of a gram, if all literals have as many. */
  public static final int ASCII_GRAM = 4;

  public static final int CASE_BIT = 0x20;

  /** Four bytes of another script are two letters at most, which too many words share. */
  private static final int NON_ASCII_GRAM = 7;

  /** Grams start no deeper in a literal, which bounds how far {@link #find} has to look on. */
  private static final int DEEPEST_GRAM = 16;

  private static final long CASE_BITS = CASE_BIT * Words.ONES;
  private static final int LONGEST_STRIDE = 4;
  private static final int FILTER_BITS_PER_GRAM = 128;
  private static final long MIX = 0x9E37_79B9_7F4A_7C15L;
  private static final int NO_ENTRY = -1;

  /**
   * Bytes to look for.
   *
   * @param mark the bit that finding it sets
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Literal(byte[] bytes, int mark) {}

  private final int gramBytes;
  private final long gramMask;
  private final int stride;
  private final long[] filter;
  private final int filterShift;
  private final int[] firstEntry;
  private final int entryShift;

  // For each entry: its gram, its literal, where in that the gram stands, and the next in its
  // chain.
  private final long[] grams;
  private final Literal[] literals;
  private final int[] offsets;
  private final int[] nextEntry;

  /** Takes at least one literal. The shortest decides how wide a gram is. */
  public LiteralScanner(List<Literal> sought) {
    gramBytes = gramBytes(sought);
    gramMask = -1L >>> (Long.SIZE - Byte.SIZE * gramBytes);
    stride = stride(sought);
    int entries = stride * sought.size();
    int entryBits = Integer.SIZE - Integer.numberOfLeadingZeros(entries);
    int filterBits =
        Math.min(20, Math.max(13, entryBits + Integer.numberOfTrailingZeros(FILTER_BITS_PER_GRAM)));
    filter = new long[(1 << filterBits) / Long.SIZE];
    filterShift = Long.SIZE - filterBits;
    firstEntry = new int[1 << entryBits];
    entryShift = Long.SIZE - entryBits;
    Arrays.fill(firstEntry, NO_ENTRY);
    grams = new long[entries];
    literals = new Literal[entries];
    offsets = new int[entries];
    nextEntry = new int[entries];
    addAll(sought);
  }

  static int gramBytes(List<Literal> sought) {
    int nonAscii = 0;
    for (Literal literal : sought) {
      nonAscii += literal.bytes()[0] < 0 ? 1 : 0;
    }
    return Math.min(shortest(sought), 2 * nonAscii > sought.size() ? NON_ASCII_GRAM : ASCII_GRAM);
  }

  /** The distance between the places of a row that are looked at. */
  static int stride(List<Literal> sought) {
    return Math.min(shortest(sought) - gramBytes(sought) + 1, LONGEST_STRIDE);
  }

  private static int shortest(List<Literal> sought) {
    int shortest = Integer.MAX_VALUE;
    for (Literal literal : sought) {
      shortest = Math.min(shortest, literal.bytes().length);
    }
    return shortest;
  }

  public int weight() {
    int weight =
        Long.BYTES * filter.length + Integer.BYTES * (firstEntry.length + 5 * grams.length);
    for (int entry = 0; entry < literals.length; entry += stride) {
      weight += 48 + literals[entry].bytes().length;
    }
    return weight;
  }

  /** Sets the mark of each literal that lies within {@code bytes[from, to)}. */
  public void scan(byte[] bytes, int from, int to, long[] marks) {
    int last = to - gramBytes;
    for (int at = nextGram(bytes, from, last);
        at <= last;
        at = nextGram(bytes, at + stride, last)) {
      long gram = gramAt(bytes, at);
      for (int entry = firstEntry[chain(gram)]; entry != NO_ENTRY; entry = nextEntry[entry]) {
        if (grams[entry] == gram && holds(entry, bytes, at, from, to)) {
          marks[literals[entry].mark() >>> 6] |= 1L << literals[entry].mark();
        }
      }
    }
  }

  /** Where the leftmost literal starts. One whose grams lie deep in it can be found second. */
  @Override
  public int find(byte[] bytes, int from, int to) {
    int leftmost = to;
    int last = to - gramBytes;
    for (int at = nextGram(bytes, from, last);
        at <= last;
        at = nextGram(bytes, at + stride, last)) {
      long gram = gramAt(bytes, at);
      for (int entry = firstEntry[chain(gram)]; entry != NO_ENTRY; entry = nextEntry[entry]) {
        if (grams[entry] == gram
            && at - offsets[entry] < leftmost
            && holds(entry, bytes, at, from, to)) {
          leftmost = at - offsets[entry];
          last = leftmost + Math.min(last - leftmost, DEEPEST_GRAM);
        }
      }
    }
    return leftmost == to ? NONE : leftmost;
  }

  /** The first place, a whole number of strides on, whose gram passes the table of bits. */
  private int nextGram(byte[] bytes, int from, int last) {
    int lastWholeWord = Math.min(last, bytes.length - Long.BYTES);
    int at = from;
    for (; at <= lastWholeWord; at += stride) {
      if (passes((Words.get(bytes, at) | CASE_BITS) & gramMask)) {
        return at;
      }
    }
    while (at <= last && !passes(gramAt(bytes, at))) {
      at += stride;
    }
    return at;
  }

  private boolean passes(long gram) {
    int bit = (int) ((gram * MIX) >>> filterShift);
    return (filter[bit >>> 6] & (1L << bit)) != 0;
  }

  private int chain(long gram) {
    return (int) ((gram * MIX) >>> entryShift);
  }

  /** Whether the entry's literal lies within the row, with the entry's gram at {@code at}. */
  private boolean holds(int entry, byte[] bytes, int at, int from, int to) {
    byte[] literal = literals[entry].bytes();
    int start = at - offsets[entry];
    return start >= from && literal.length <= to - start && standsAt(literal, bytes, start);
  }

  private static boolean standsAt(byte[] literal, byte[] bytes, int start) {
    for (int i = 0; i < literal.length; i += Long.BYTES) {
      long differences =
          (Words.getPadded(literal, i) ^ Words.getPadded(bytes, start + i)) & ~CASE_BITS;
      if (Words.firstMarked(differences) < Math.min(Long.BYTES, literal.length - i)) {
        return false;
      }
    }
    return true;
  }

  private void addAll(List<Literal> sought) {
    // Grams that collide here are counted together, which can only make the choice a little worse.
    int[] uses = new int[filter.length];
    for (Literal literal : sought) {
      for (int at = 0; at <= literal.bytes().length - gramBytes; at++) {
        uses[filterWord(gramAt(literal.bytes(), at))]++;
      }
    }
    int entry = 0;
    for (Literal literal : sought) {
      int first = rarestGrams(literal.bytes(), uses);
      for (int offset = first; offset < first + stride; offset++, entry++) {
        long gram = gramAt(literal.bytes(), offset);
        filter[filterWord(gram)] |= 1L << ((gram * MIX) >>> filterShift);
        grams[entry] = gram;
        literals[entry] = literal;
        offsets[entry] = offset;
        nextEntry[entry] = firstEntry[chain(gram)];
        firstEntry[chain(gram)] = entry;
      }
    }
  }

  private int filterWord(long gram) {
    return (int) ((gram * MIX) >>> filterShift) / Long.SIZE;
  }

  /** Where the grams start that the fewest other literals have. Rows, too, have those least. */
  private int rarestGrams(byte[] literal, int[] uses) {
    int best = 0;
    int fewest = Integer.MAX_VALUE;
    int deepest = Math.min(literal.length - gramBytes, DEEPEST_GRAM);
    for (int first = 0; first + stride - 1 <= deepest; first++) {
      int sharers = 0;
      for (int at = first; at < first + stride; at++) {
        sharers += uses[filterWord(gramAt(literal, at))];
      }
      if (sharers < fewest) {
        fewest = sharers;
        best = first;
      }
    }
    return best;
  }

  private long gramAt(byte[] bytes, int at) {
    return (Words.getPadded(bytes, at) | CASE_BITS) & gramMask;
  }
}
