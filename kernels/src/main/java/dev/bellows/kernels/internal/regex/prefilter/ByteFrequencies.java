package dev.bellows.kernels.internal.regex.prefilter;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.kernels.internal.scan.Teddy;
import java.util.Arrays;

/** A guess at how often bytes occur in logs, identifiers and prose. It affects speed alone. */
final class ByteFrequencies {
  private static final String LETTERS_BY_FREQUENCY = "etaoinsrlcdhumpgfbwyvkxjqz";

  /** A cap on the odds of all bytes outside ASCII together, since most columns have none. */
  private static final double MOST_FOR_NON_ASCII = 0.08;

  /** Nearby bytes are correlated, so the odds of all but the rarest are raised to this power. */
  private static final double INDEPENDENCE = 0.7;

  private static final double[] ODDS = new double[256];

  static {
    Arrays.fill(ODDS, 0, ' ', 0.0003);
    Arrays.fill(ODDS, ' ', 0x80, 0.002);
    Arrays.fill(ODDS, 0x80, 0xC0, 0.01);
    Arrays.fill(ODDS, 0xC0, 0x100, 0.05);
    Arrays.fill(ODDS, '0', '9' + 1, 0.016);
    for (char punctuation : ".,-/:_\"".toCharArray()) {
      ODDS[punctuation] = 0.014;
    }
    ODDS[' '] = 0.1;
    for (int rank = 0; rank < LETTERS_BY_FREQUENCY.length(); rank++) {
      char letter = LETTERS_BY_FREQUENCY.charAt(rank);
      ODDS[letter] = 0.06 * Math.pow(0.88, rank);
      ODDS[Character.toUpperCase(letter)] = 0.001 + ODDS[letter] / 8;
    }
  }

  private ByteFrequencies() {}

  static double of(ByteSet set) {
    double ascii = 0;
    double other = 0;
    for (int member : set.members()) {
      if (member < 0x80) {
        ascii += ODDS[member];
      } else {
        other += ODDS[member];
      }
    }
    return Math.min(1, ascii + Math.min(other, MOST_FOR_NON_ASCII));
  }

  /** The odds of a member, or of an ASCII byte that has the low bits of one. */
  static double ofSameLowBits(ByteSet set) {
    long any = set.word0() | set.word1() | set.word2() | set.word3();
    int half = Teddy.LOW_BITS + 1;
    long alike = any | Long.rotateLeft(any, half);
    return of(new ByteSet(alike, alike, set.word2(), set.word3()));
  }

  /** The odds of a byte that has the high half of one member and the low half of one. */
  static double ofSameHalves(ByteSet set) {
    int highs = 0;
    int lows = 0;
    for (int member : set.members()) {
      highs |= 1 << (member >>> 4);
      lows |= 1 << (member & 0xF);
    }
    long[] words = new long[4];
    for (int high = 0; high < 16; high++) {
      words[high / 4] |= ((highs >>> high & 1L) * lows) << (16 * (high % 4));
    }
    return of(new ByteSet(words[0], words[1], words[2], words[3]));
  }

  /** The odds of a literal's first bytes, with letters in lower case. */
  static double ofStart(byte[] literal, int length) {
    double[] odds = new double[length];
    for (int i = 0; i < length; i++) {
      odds[i] = ODDS[literal[i] < 0 ? literal[i] & 0xFF : Character.toLowerCase(literal[i])];
    }
    return ofAll(odds);
  }

  /** The odds that several nearby places all pass. */
  static double ofAll(double... odds) {
    double rarest = 1;
    double product = 1;
    for (double one : odds) {
      rarest = Math.min(rarest, one);
      product *= one;
    }
    return rarest == 0 ? 0 : rarest * Math.pow(product / rarest, INDEPENDENCE);
  }
}
