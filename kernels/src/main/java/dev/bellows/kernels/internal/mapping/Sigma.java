package dev.bellows.kernels.internal.mapping;

import dev.bellows.kernels.internal.text.Utf8;

/**
 * Says whether a capital sigma ends its word, where Java and ICU plainly agree on that. They find a
 * word's ends by different rules.
 */
final class Sigma {
  private static final int BYTES = 2;

  private Sigma() {}

  /** The entry for the sigma that ends at {@code end}, which has valid text before it. */
  static long entry(CharacterTable table, byte[] bytes, int from, int end, int to) {
    int start = end - BYTES;
    if (isGreekLetter(bytes, end, to)) {
      return table.medialSigma;
    }
    boolean endsWord =
        start - from >= BYTES
            && isGreekLetter(bytes, start - BYTES, start)
            && (isBlank(bytes, end, to) || (isSign(bytes[end]) && isBlank(bytes, end + 1, to)));
    return endsWord ? table.finalSigma : CharacterTable.DECLINED;
  }

  private static boolean isGreekLetter(byte[] bytes, int at, int to) {
    int codePoint = at < to ? Utf8.codePoint(Utf8.decode(bytes, at, to)) : 0;
    return codePoint >= '\u0386' && codePoint <= '\u03ce' && Character.isLetter(codePoint);
  }

  private static boolean isBlank(byte[] bytes, int at, int to) {
    return at == to || (bytes[at] >= 0 && bytes[at] <= ' ');
  }

  private static boolean isSign(byte value) {
    return value >= 0 && !Character.isLetterOrDigit(value);
  }
}
