package dev.bellows.kernels.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.kernels.internal.Words;
import org.jspecify.annotations.Nullable;

/** Decodes bytes as {@code new String(bytes, UTF_8)} does, without making the string. */
public final class Utf8 {
  public static final int ASCII = 0;

  /** Characters of up to three bytes, each of which is one UTF-16 unit. */
  public static final int BASIC = 1;

  public static final int SUPPLEMENTARY = 2;
  public static final int INVALID = 3;

  /** Java's position between the halves of a surrogate pair is this many bytes into its four. */
  public static final int HALF_PAIR = 2;

  private static final int LENGTH_BITS = 3;
  private static final int BLOCK_BYTES = 4 * Long.BYTES;

  private Utf8() {}

  /** The widest kind of character in a row, from {@link #ASCII} to {@link #INVALID}. */
  public static int classify(byte[] bytes, int rowFrom, int to) {
    int from = skipAsciiBlocks(bytes, rowFrom, to);
    if (to - from > BLOCK_BYTES) {
      return Utf8Validator.classify(bytes, from, to);
    }
    int last = to - Long.BYTES;
    long seen;
    if (last < from) {
      seen = Words.getPadded(bytes, from) & ~(-1L << (Byte.SIZE * (to - from)));
    } else {
      seen = Words.get(bytes, last);
      for (int at = from; at < last; at += Long.BYTES) {
        seen |= Words.get(bytes, at);
      }
    }
    return (seen & Words.TOP_BITS) == 0 ? ASCII : Utf8Validator.classify(bytes, from, to);
  }

  public static boolean isValid(byte[] bytes, int from, int to) {
    return classify(bytes, from, to) != INVALID;
  }

  /** Whether UTF-8 keeps the text as it is, which it does unless half of a pair stands alone. */
  public static boolean canEncode(String text) {
    // For a string in Latin-1, the JIT removes a loop as plain as this one.
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))) {
        return hasOnlyPairs(text, i);
      }
    }
    return true;
  }

  private static boolean hasOnlyPairs(String text, int from) {
    for (int i = from; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))
          && Character.charCount(text.codePointAt(i++)) == 1) {
        return false;
      }
    }
    return true;
  }

  /** Passes blocks of 32 ASCII bytes, but never the row's last byte. */
  static int skipAsciiBlocks(byte[] bytes, int from, int to) {
    int at = from;
    for (; at < to - BLOCK_BYTES; at += BLOCK_BYTES) {
      long seen =
          Words.get(bytes, at)
              | Words.get(bytes, at + Long.BYTES)
              | Words.get(bytes, at + 2 * Long.BYTES)
              | Words.get(bytes, at + 3 * Long.BYTES);
      if ((seen & Words.TOP_BITS) != 0) {
        break;
      }
    }
    return at;
  }

  /** Sets the top bit of each byte that starts a supplementary character, in valid UTF-8. */
  public static long markLeadsOfPairs(long word) {
    return word & word << 1 & word << 2 & word << 3 & Words.TOP_BITS;
  }

  /** Where the first supplementary character starts in valid UTF-8, or else {@code to}. */
  public static int nextPair(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      long marks = markLeadsOfPairs(Words.getPadded(bytes, at));
      if (marks != 0) {
        return Math.min(to, at + Words.firstMarked(marks));
      }
    }
    return to;
  }

  /**
   * Writes a question mark for each half of a pair that is not beside its other half, as Java's
   * encoder does. The text is valid but for these. Returns its new length.
   */
  public static int replaceLoneHalves(byte[] text, int length) {
    int written = 0;
    for (int at = 0; at < length; ) {
      int size = lengthFromLead(text[at]);
      if (isContinuation(text[at]) || (size == 4 && !continues(text, at + HALF_PAIR, length))) {
        text[written++] = '?';
        at += HALF_PAIR;
        continue;
      }
      for (int end = at + size; at < end; ) {
        text[written++] = text[at++];
      }
    }
    return written;
  }

  /** The character that starts at {@code at}, in valid UTF-8. */
  public static int validCodePoint(byte[] bytes, int at) {
    int lead = bytes[at];
    if (lead >= 0) {
      return lead;
    }
    int two = (lead & 0x1F) << 6 | (bytes[at + 1] & 0x3F);
    if (lead < (byte) 0xE0) {
      return two;
    }
    int three = two << 6 | (bytes[at + 2] & 0x3F);
    return lead < (byte) 0xF0 ? three : (three & 0x7FFF) << 6 | (bytes[at + 3] & 0x3F);
  }

  /**
   * The character at {@code at}, packed for {@link #codePoint} and {@link #length}. A stray byte,
   * or as much of a sequence as is in order, reads as U+FFFD; so does an encoded surrogate.
   */
  public static int decode(byte[] bytes, int at, int to) {
    int lead = bytes[at] & 0xFF;
    if (lead < 0x80) {
      return pack(lead, 1);
    } else if (lead < 0xC2 || lead > 0xF4 || !continues(bytes, at + 1, to)) {
      return pack(CodePointSet.REPLACEMENT, 1);
    }
    int second = bytes[at + 1] & 0x3F;
    if (lead < 0xE0) {
      return pack((lead & 0x1F) << 6 | second, 2);
    }
    int high = (lead & 0x0F) << 6 | second;
    if (lead < 0xF0 ? high < 0x20 : high < 0x10 || high > 0x10F) {
      return pack(CodePointSet.REPLACEMENT, 1);
    } else if (!continues(bytes, at + 2, to)) {
      return pack(CodePointSet.REPLACEMENT, 2);
    }
    int three = high << 6 | (bytes[at + 2] & 0x3F);
    if (lead < 0xF0) {
      return pack(Character.isSurrogate((char) three) ? CodePointSet.REPLACEMENT : three, 3);
    }
    return continues(bytes, at + 3, to)
        ? pack(three << 6 | (bytes[at + 3] & 0x3F), 4)
        : pack(CodePointSet.REPLACEMENT, 3);
  }

  /** Whether a character was decoded from bytes that are not its own, given the first of them. */
  public static boolean isInvalid(int decoded, int lead) {
    return codePoint(decoded) == CodePointSet.REPLACEMENT
        && (lead != (byte) 0xEF || length(decoded) != 3);
  }

  public static int codePoint(int decoded) {
    return decoded >>> LENGTH_BITS;
  }

  public static int length(int decoded) {
    return decoded & ((1 << LENGTH_BITS) - 1);
  }

  public static boolean isContinuation(byte value) {
    return value < (byte) 0xC0;
  }

  /** The length of the character that starts with this byte, in valid UTF-8. */
  public static int lengthFromLead(byte lead) {
    return lead >= 0 ? 1 : Integer.numberOfLeadingZeros(~lead << 24);
  }

  /** Where the character before {@code at} starts, in valid UTF-8. */
  public static int previous(byte[] bytes, int at) {
    int start = at - 1;
    while (isContinuation(bytes[start])) {
      start--;
    }
    return start;
  }

  /** The position {@code count} characters on in valid UTF-8, or -1 if that is past {@code to}. */
  public static int skip(byte[] bytes, int from, int to, int count) {
    int at = from;
    for (int left = count; left > 0; left--) {
      if (at == to) {
        return -1;
      }
      at += lengthFromLead(bytes[at]);
    }
    return at;
  }

  /** The bytes of a character, or null for those that no bytes of their own stand for. */
  public static byte @Nullable [] encode(int codePoint) {
    boolean special =
        codePoint == CodePointSet.REPLACEMENT
            || Character.getType(codePoint) == Character.SURROGATE;
    return special ? null : Character.toString(codePoint).getBytes(UTF_8);
  }

  /** The bytes of a character that is no surrogate, the first one lowest. */
  public static int encodeInWord(int codePoint) {
    if (codePoint < 0x80) {
      return codePoint;
    }
    int last = 0x80 | (codePoint & 0x3F);
    if (codePoint < 0x800) {
      return last << 8 | 0xC0 | codePoint >>> 6;
    }
    int lastTwo = last << 8 | 0x80 | ((codePoint >>> 6) & 0x3F);
    return codePoint < 0x10000
        ? lastTwo << 8 | 0xE0 | codePoint >>> 12
        : lastTwo << 16 | (0x80 | ((codePoint >>> 12) & 0x3F)) << 8 | 0xF0 | codePoint >>> 18;
  }

  private static boolean continues(byte[] bytes, int at, int to) {
    return at < to && isContinuation(bytes[at]);
  }

  private static int pack(int codePoint, int length) {
    return codePoint << LENGTH_BITS | length;
  }
}
