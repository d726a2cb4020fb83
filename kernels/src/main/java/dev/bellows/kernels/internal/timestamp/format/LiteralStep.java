package dev.bellows.kernels.internal.timestamp.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.timestamp.Digits;

/**
 * Literal text, in any ASCII case.
 *
 * <p>Java ignores case by Unicode's rules, under which a long s is an S. So a difference at a
 * letter is certain only if both sides are ASCII.
 */
final class LiteralStep extends Step {
  private static final int CASE_BIT = 0x20;
  private static final int REPLACEMENT_CHARACTER = 0xFFFD;

  private final byte[] text;

  /** Whether each character outside ASCII matches only its own bytes, as Chinese ones do. */
  private final boolean othersAreExact;

  private final boolean hasDigit;

  LiteralStep(String text) {
    hasDigit = text.chars().anyMatch(Digits::isDigit);
    this.text = text.getBytes(UTF_8);
    othersAreExact = text.chars().allMatch(c -> c < 0x80 || isExact(c));
  }

  @Override
  int read(byte[] bytes, int from, int to, Fields fields) {
    if (hasDigit) {
      fields.markDependenceOnDigits();
    }
    for (int i = 0; i < text.length; i++) {
      if (from + i == to) {
        return ABSENT;
      }
      byte expected = text[i];
      byte actual = bytes[from + i];
      if (actual != expected && !(isLetter(expected) && (actual ^ expected) == CASE_BIT)) {
        boolean certain = expected < 0 ? othersAreExact : actual >= 0 || !isLetter(expected);
        return certain ? ABSENT : UNSURE;
      }
    }
    return from + text.length;
  }

  private static boolean isLetter(byte b) {
    return (char) ((b | CASE_BIT) - 'a') < 26;
  }

  private static boolean isExact(int c) {
    return c != REPLACEMENT_CHARACTER
        && !Character.isLowerCase(c)
        && !Character.isUpperCase(c)
        && Character.toUpperCase(c) == c
        && Character.toLowerCase(c) == c;
  }
}
