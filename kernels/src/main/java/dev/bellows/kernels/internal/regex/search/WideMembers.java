package dev.bellows.kernels.internal.regex.search;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.scan.ByteRange;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.BitSet;

/** The members of a class that take more than one byte, as a table of bits. */
final class WideMembers {
  private static final int LOWEST_LEAD = 0xC0;

  private final CodePointSet set;

  /** A bit for each character up to the last member below U+10000. */
  private final long[] bits;

  /** The bytes that a member can start with, and those between them. */
  private final ByteRange.WordTest leads;

  /** The set has a member outside ASCII. */
  WideMembers(CodePointSet set) {
    this.set = set;
    BitSet members = new BitSet();
    for (int range = 0;
        range < set.rangeCount() && set.low(range) <= Character.MAX_VALUE;
        range++) {
      members.set(set.low(range), Math.min(set.high(range), Character.MAX_VALUE) + 1);
    }
    bits = members.toLongArray();
    ByteSet leadBytes = set.leadBytes().intersection(ByteSet.range(LOWEST_LEAD, 0xFF));
    leads = ByteRange.around(leadBytes, 0).orElseThrow().wordTest();
  }

  int weight() {
    return Long.BYTES * (bits.length + set.rangeCount());
  }

  /** Bit {@code i} says whether a member may start at {@code from + i}, for 1 to 64 bytes. */
  long possibleStarts(byte[] bytes, int from, int count) {
    long mask = 0;
    for (int done = 0; done < count; done += Long.BYTES) {
      mask |= Words.gatherMarks(leads.mark(Words.getPadded(bytes, from + done))) << done;
    }
    return mask & (-1L >>> (Long.SIZE - count));
  }

  /** A bit for each byte of the character at {@code at} if it is a member, and else 0. */
  long bytesOfMember(byte[] bytes, int at, int to) {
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
