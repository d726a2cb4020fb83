package dev.bellows.kernels.internal.regex.search;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.scan.ByteClass;
import dev.bellows.kernels.internal.text.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * Marks the bytes of a class's members in 64 bytes of a row. A lead byte starts a character
 * whatever precedes it, so invalid bytes mislead nothing.
 *
 * <p>Outside ASCII, the lead byte settles most characters: {@code \p{L}} has all that start with
 * {@code D0} or {@code E5}, and none that start with {@code EE}. Only the others are decoded.
 */
final class ClassMask {
  private static final int TABLE_BYTES = 2500;

  // A byte's kind has four bits, 16 apart, so that a shift and an OR gather the kinds of 16 bytes.
  private static final int FIELD_BITS = 16;
  private static final long MEMBER = 1;
  private static final long TO_DECODE = 1L << FIELD_BITS;
  private static final long CONTINUATION = 1L << (2 * FIELD_BITS);
  private static final long LEAD_OF_TWO = 1L << (3 * FIELD_BITS);
  private static final long LEAD_OF_THREE = CONTINUATION | LEAD_OF_TWO;

  /** One thread's view of a block: bit {@code i} stands for its byte {@code i}, if in the row. */
  static final class Marks {
    /** Each byte of each member. */
    long members;

    /** At least the continuation bytes of members, if characters are counted. */
    long continuations;

    /**
     * The bytes in the next block of a member that starts in this one. It is 0 at a row's start.
     */
    long spill;
  }

  private final CodePointSet set;

  /** Whether each byte stands alone, as it can if the class has all outside ASCII or none. */
  private final boolean bytewise;

  /** For such a class, or else for ASCII alone. It is quicker than the table. */
  private final @Nullable ByteClass ranges;

  private final long[] kinds = new long[256];

  /** A bit for each character up to the last member below U+10000. */
  private final long[] bits;

  ClassMask(CodePointSet set, boolean countsCharacters) {
    this.set = set;
    bytewise = countsCharacters ? set.isAscii() : set.isBytewise();
    ByteSet members = bytewise ? set.allBytes() : set.leadBytes().intersection(ByteSet.ASCII);
    ranges = ByteClass.of(members);
    for (int member : members.members()) {
      kinds[member] = MEMBER;
    }
    bits = bytewise ? new long[0] : set.basicBits();
    ByteSet some = validLeads(set);
    ByteSet notAll = validLeads(set.complement());
    for (int value = 0x80; value <= 0xFF && !bytewise; value++) {
      kinds[value] = kindAboveAscii(value, some.contains(value), notAll.contains(value));
    }
  }

  /** A class that has U+FFFD only meets valid rows, where that has one lead like any other. */
  private static ByteSet validLeads(CodePointSet characters) {
    CodePointSet replacement = CodePointSet.of(CodePointSet.REPLACEMENT);
    ByteSet leads = characters.intersection(replacement.complement()).leadBytes();
    return characters.intersects(replacement) ? leads.union(ByteSet.of(0xEF)) : leads;
  }

  private static long kindAboveAscii(int value, boolean startsMembers, boolean startsOthers) {
    // After E0, ED and the leads of four bytes, not every continuation byte is valid.
    boolean takesAny = value >= 0xC2 && value < 0xF0 && value != 0xE0 && value != 0xED;
    if (Utf8.isContinuation((byte) value)) {
      return CONTINUATION;
    } else if (startsOthers || !takesAny) {
      return startsMembers ? TO_DECODE : 0;
    }
    return MEMBER | (value < 0xE0 ? LEAD_OF_TWO : LEAD_OF_THREE);
  }

  /** More than the bytes that it retains. */
  int weight() {
    return TABLE_BYTES + Long.BYTES * (bits.length + set.rangeCount());
  }

  /** Marks the next block of a row that ends at {@code to}. */
  void mark(byte[] bytes, int block, int to, Marks marks) {
    int count = Math.min(Long.SIZE, to - block);
    if (ranges != null && (bytewise || isAscii(bytes, block, count))) {
      marks.members = ranges.mask(bytes, block, count);
      marks.continuations = 0;
    } else {
      markByKinds(bytes, block, to, marks);
    }
  }

  /** It may say no for the sake of a byte just past the row. */
  private static boolean isAscii(byte[] bytes, int block, int count) {
    long seen = 0;
    for (int done = 0; done < count && seen == 0; done += Long.BYTES) {
      seen = Words.getPadded(bytes, block + done) & Words.TOP_BITS;
    }
    return seen == 0;
  }

  private void markByKinds(byte[] bytes, int block, int to, Marks marks) {
    int count = Math.min(Long.SIZE, to - block);
    long members = 0;
    long toDecode = 0;
    long continuesOrLeadsThree = 0;
    long leads = 0;
    for (int done = 0; done < count; done += FIELD_BITS) {
      long fields =
          kindsOf(Words.getPadded(bytes, block + done))
              | kindsOf(Words.getPadded(bytes, block + done + Long.BYTES)) << Long.BYTES;
      members |= (fields & 0xFFFF) << done;
      toDecode |= (fields >>> FIELD_BITS & 0xFFFF) << done;
      continuesOrLeadsThree |= (fields >>> (2 * FIELD_BITS) & 0xFFFF) << done;
      leads |= (fields >>> (3 * FIELD_BITS)) << done;
    }
    long inRow = -1L >>> (Long.SIZE - count);
    long continuations = continuesOrLeadsThree & ~leads & inRow;
    long next = continues(bytes, block + Long.SIZE, to);
    long second = continuations >>> 1 | next << 63;
    long third = second >>> 1 | continues(bytes, block + Long.SIZE + 1, to) << 63;
    long threes = leads & continuesOrLeadsThree & second & third;
    long whole = threes | (leads & ~continuesOrLeadsThree & second);
    long mask = marks.spill | (members & ~leads) | whole | whole << 1 | threes << 2;
    long spill = whole >>> 63 | threes >>> 62;
    for (long left = toDecode & inRow; left != 0; left &= left - 1) {
      int offset = Long.numberOfTrailingZeros(left);
      long member = bytesOfMember(bytes, block + offset, to);
      mask |= member << offset;
      spill |= member >>> 1 >>> (Long.SIZE - 1 - offset);
    }
    marks.members = mask & inRow;
    marks.continuations = continuations;
    marks.spill = spill;
  }

  /** 1 if the row has a continuation byte there, and else 0. */
  private static long continues(byte[] bytes, int at, int to) {
    return at < to && at >= 0 ? (bytes[at] - (byte) 0xC0) >>> (Integer.SIZE - 1) : 0;
  }

  private long kindsOf(long word) {
    long fields = 0;
    for (int shift = Long.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
      // With the length in the mask, C2 checks no bounds.
      fields = 2 * fields + kinds[(int) (word >>> shift) & (kinds.length - 1)];
    }
    return fields;
  }

  /** A bit for each byte of the character at {@code at} if it is a member, and else 0. */
  private long bytesOfMember(byte[] bytes, int at, int to) {
    int decoded = Utf8.decode(bytes, at, to);
    int codePoint = Utf8.codePoint(decoded);
    long member;
    if (codePoint >>> 6 < bits.length) {
      member = (bits[codePoint >>> 6] >>> codePoint) & 1;
    } else {
      member = codePoint > Character.MAX_VALUE && set.contains(codePoint) ? 1 : 0;
    }
    return (member << Utf8.length(decoded)) - member;
  }
}
