package dev.bellows.kernels.internal.url;

import dev.bellows.kernels.internal.Words;

/**
 * The classes of bytes in a URL. A method named {@code mark…} tests the eight bytes of a word at
 * once, and sets the top bit of each that passes.
 */
final class UrlBytes {
  private static final int CASE_BIT = 0x20;
  private static final boolean[] HEX_DIGITS = new boolean[256];

  static {
    "0123456789abcdefABCDEF".chars().forEach(digit -> HEX_DIGITS[digit] = true);
  }

  private UrlBytes() {}

  static boolean isDigit(byte value) {
    return value >= '0' && value <= '9';
  }

  static boolean isLetter(byte value) {
    return (value | CASE_BIT) >= 'a' && (value | CASE_BIT) <= 'z';
  }

  static boolean isHexDigit(byte value) {
    return HEX_DIGITS[value & 0xFF];
  }

  /**
   * Marks the ASCII bytes that need a closer look. All but letters, digits and {@code
   * &'()*+,-./:;=_} do; those may stand anywhere after the scheme.
   */
  static long markUnusual(long word) {
    long seven = word & ~Words.TOP_BITS;
    long usual = within(seven, '&', ';') | letters(seven) | word;
    return ~usual & otherThan(seven, '=') & otherThan(seven, '_') & Words.TOP_BITS;
  }

  static long markLettersAndDigits(long word) {
    long seven = word & ~Words.TOP_BITS;
    return (within(seven, '0', '9') | letters(seven)) & ~word & Words.TOP_BITS;
  }

  static long mark(long word, char ascii) {
    return ~(otherThan(word & ~Words.TOP_BITS, ascii) | word) & Words.TOP_BITS;
  }

  /** Marks the first byte of each character that is not ASCII, in valid UTF-8. */
  static long markLeads(long word) {
    return word & word << 1 & Words.TOP_BITS;
  }

  // The tests below take seven bits of each byte, and answer in its top bit, into which a sum
  // carries. The other bits of their results mean nothing.

  private static long letters(long seven) {
    return within(seven | Words.ONES * CASE_BIT, 'a', 'z');
  }

  private static long otherThan(long seven, char ascii) {
    return (seven ^ Words.ONES * ascii) + ~Words.TOP_BITS;
  }

  /** One sum carries from {@code low} on, and the other past {@code high}. */
  private static long within(long seven, char low, char high) {
    return (seven + Words.ONES * (0x80 - low)) ^ (seven + Words.ONES * (0x7F - high));
  }
}
