package dev.bellows.kernels.internal.json;

import static dev.bellows.kernels.internal.json.JsonScanner.FAILED;

/** The escapes in a JSON string. A position is that of the backslash. */
final class Escapes {
  /** The length of a backslash, a {@code u} and four digits. */
  static final int NUMBERED = 6;

  /** The characters that have a letter of their own, and those letters. */
  static final String NAMED = "\"\\\b\f\n\r\t";

  static final String LETTERS = "\"\\bfnrt";

  /** By the byte after the backslash; 0 for one that names no character. */
  private static final byte[] MEANINGS = new byte[256];

  /** Negative for a byte that is no hexadecimal digit. */
  private static final byte[] DIGITS = new byte[256];

  static {
    for (int i = 0; i < LETTERS.length(); i++) {
      MEANINGS[LETTERS.charAt(i)] = (byte) NAMED.charAt(i);
    }
    MEANINGS['/'] = '/';
    for (int b = 0; b < DIGITS.length; b++) {
      DIGITS[b] = (byte) Character.digit(b, 16);
    }
  }

  private Escapes() {}

  /** Checks an escape, and returns its end. */
  static int skip(byte[] bytes, int at, int to) {
    int letter = JsonScanner.peek(bytes, at + 1, to);
    if (letter == 'u') {
      return at + NUMBERED <= to && unitOf(bytes, at) >= 0 ? at + NUMBERED : FAILED;
    }
    return MEANINGS[letter & 0xFF] != 0 ? at + 2 : FAILED;
  }

  /** The length of an escape that has been checked. */
  static int lengthOf(byte[] bytes, int at) {
    return bytes[at + 1] == 'u' ? NUMBERED : 2;
  }

  /** The UTF-16 unit that an escape stands for. It is negative if a digit is wrong. */
  static int unitOf(byte[] bytes, int at) {
    if (bytes[at + 1] != 'u') {
      return MEANINGS[bytes[at + 1] & 0xFF];
    }
    return DIGITS[bytes[at + 2] & 0xFF] << 12
        | DIGITS[bytes[at + 3] & 0xFF] << 8
        | DIGITS[bytes[at + 4] & 0xFF] << 4
        | DIGITS[bytes[at + 5] & 0xFF];
  }

  /** Whether a string that has been checked escapes a surrogate. */
  static boolean hasSurrogate(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += bytes[at] == '\\' ? lengthOf(bytes, at) : 1) {
      if (bytes[at] == '\\' && Character.isSurrogate((char) unitOf(bytes, at))) {
        return true;
      }
    }
    return false;
  }
}
