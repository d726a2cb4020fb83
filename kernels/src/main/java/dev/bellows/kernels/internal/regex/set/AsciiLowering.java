package dev.bellows.kernels.internal.regex.set;

import dev.bellows.kernels.internal.text.Utf8;
import java.util.Locale;
import java.util.Set;

/**
 * Says where lowering a row's ASCII letters shows the same ASCII text, and as many characters, as
 * Spark's {@code lower} does. That holds for all valid text but two characters: the Kelvin sign
 * becomes {@code k}, and the dotted capital I becomes {@code i} and an accent. And text that is not
 * all ASCII is lowered in the JVM's locale, where three languages have rules of their own for I.
 */
final class AsciiLowering {
  private static final int KELVIN_SIGN = 0x212A;
  private static final int DOTTED_CAPITAL_I = 0x130;
  private static final Set<String> LANGUAGES_WITH_RULES = Set.of("tr", "az", "lt");

  private AsciiLowering() {}

  static boolean suffices(byte[] bytes, int from, int to) {
    int content = Utf8.classify(bytes, from, to);
    if (content == Utf8.ASCII) {
      return true;
    } else if (content == Utf8.INVALID
        || LANGUAGES_WITH_RULES.contains(Locale.getDefault().getLanguage())) {
      return false;
    }
    for (int at = from; at < to; at++) {
      if (bytes[at] == (byte) 0xE2 || bytes[at] == (byte) 0xC4) {
        int codePoint = Utf8.codePoint(Utf8.decode(bytes, at, to));
        if (codePoint == KELVIN_SIGN || codePoint == DOTTED_CAPITAL_I) {
          return false;
        }
      }
    }
    return true;
  }
}
