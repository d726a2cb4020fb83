package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.kernels.internal.scan.ByteClass;
import dev.bellows.kernels.internal.text.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * A set of characters, laid out for taking runs of them. It is a record because HotSpot folds the
 * fields of a constant record into generated code.
 *
 * @param ascii whether it has ASCII alone
 * @param bytewise whether it has all that is not ASCII, or none of it
 * @param members the bytes that a run can pass without decoding a character
 * @param bitmap a bit for each of the first code points, which spares a search of the set
 * @param stops finds the bytes that can end a run of a class such as the dot or {@code \w}
 */
@SuppressWarnings("ArrayRecordComponent")
record CharClass(
    CodePointSet set,
    boolean ascii,
    boolean bytewise,
    boolean[] members,
    long[] bitmap,
    @Nullable ByteClass stops) {
  private static final int BYTES_OF_TABLES = 450;
  private static final long[] NO_BITMAP = {};

  static CharClass of(CodePointSet set) {
    return of(set, set.isBytewise() ? NO_BITMAP : set.basicBits());
  }

  /** Slower outside ASCII, and up to 8 KB smaller. */
  static CharClass withoutBitmap(CodePointSet set) {
    return of(set, NO_BITMAP);
  }

  private static CharClass of(CodePointSet set, long[] bitmap) {
    ByteSet doubtful = set.complement().leadBytes();
    ByteSet sure = ByteSet.ALL.minus(doubtful);
    ByteClass stops = (set.isAscii() ? Stops.ofWords(sure) : Stops.of(doubtful)).orElse(null);
    return new CharClass(set, set.isAscii(), set.isBytewise(), sure.toTable(), bitmap, stops);
  }

  /** The bytes that it retains. */
  int weight() {
    return BYTES_OF_TABLES + Long.BYTES * (set.rangeCount() + bitmap.length);
  }

  /** Whether a count of these can be taken, and given back, as a count of bytes. */
  boolean countsBytes(int min, int max) {
    return ascii || (min <= 1 && max == Node.UNBOUNDED);
  }

  /** The position after the character at {@code at} if there is one and it is a member, or -1. */
  int takeOne(byte[] bytes, int at, int to) {
    if (at >= to) {
      return -1;
    }
    byte lead = bytes[at];
    if (members[lead & 0xFF]) {
      return at + Utf8.lengthFromLead(lead);
    }
    return lead >= 0 || bytewise ? -1 : takeDecoded(bytes, at);
  }

  private int takeDecoded(byte[] bytes, int at) {
    int codePoint = Utf8.validCodePoint(bytes, at);
    int word = codePoint >>> 6;
    boolean member =
        word < bitmap.length ? (bitmap[word] & 1L << codePoint) != 0 : set.contains(codePoint);
    if (!member) {
      return -1;
    }
    // Branches let the processor run ahead to the next character, which a computed length does not.
    return codePoint < 0x800 ? at + 2 : codePoint < 0x10000 ? at + 3 : at + 4;
  }

  /** The end of the run of {@code least} to {@code most} members, or -1 if there are too few. */
  int take(byte[] bytes, int from, int to, int least, int most) {
    if (countsBytes(least, most)) {
      int end = takeBytes(bytes, from, limit(from, to, most));
      return end - from < least ? -1 : end;
    }
    int at = from;
    for (int taken = 0; taken < most; taken++) {
      int next = takeOne(bytes, at, to);
      if (next < 0) {
        return taken < least ? -1 : at;
      }
      at = next;
    }
    return at;
  }

  static int limit(int from, int to, int most) {
    return most == Node.UNBOUNDED ? to : from + Math.min(most, to - from);
  }

  /** The end of a run that {@link #countsBytes}. */
  int takeBytes(byte[] bytes, int from, int limit) {
    if (ascii) {
      return passMembers(bytes, from, limit);
    }
    int at = stops == null ? from : stops.find(bytes, from, limit);
    return surelyEnds(bytes, at, limit) ? at : passBytes(bytes, at, limit);
  }

  /** Whether a run ends here, as far as that shows without decoding a character. */
  boolean surelyEnds(byte[] bytes, int at, int limit) {
    return at == limit || (!members[bytes[at] & 0xFF] && (bytewise || bytes[at] >= 0));
  }

  private int passMembers(byte[] bytes, int from, int limit) {
    int at = from;
    while (at < limit && members[bytes[at] & 0xFF]) {
      at++;
    }
    return at;
  }

  /** The end of a run, byte by byte. */
  int passBytes(byte[] bytes, int from, int limit) {
    for (int at = from; ; ) {
      at = passMembers(bytes, at, limit);
      int next = takeOne(bytes, at, limit);
      if (next < 0) {
        return at;
      }
      at = next;
    }
  }
}
