package dev.bellows.kernels.internal.regex.prefilter;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.kernels.internal.regex.scan.Buckets;
import java.util.Arrays;

/** A guess at how often bytes occur in logs, identifiers and prose. It affects speed alone. */
final class ByteOdds {
  private static final String LETTERS_BY_FREQUENCY = "etaoinsrlcdhumpgfbwyvkxjqz";

  /** All that is not ASCII: a script uses few of the bytes, and most columns use none. */
  private static final double MOST_FOR_NON_ASCII = 0.08;

  /** Neighbouring bytes go together, so each after the rarest tells less than its odds say. */
  private static final double INDEPENDENCE = 0.7;

  private static final double[] ODDS = new double[256];

  static {
    Arrays.fill(ODDS, 0, ' ', 0.0003);
    Arrays.fill(ODDS, ' ', 0x80, 0.002);
    Arrays.fill(ODDS, 0x80, 0xC0, 0.01);
    Arrays.fill(ODDS, 0xC0, 0x100, 0.05);
    Arrays.fill(ODDS, '0', '9' + 1, 0.016);
    ".,-/:_\"".chars().forEach(punctuation -> ODDS[punctuation] = 0.014);
    ODDS[' '] = 0.1;
    for (int rank = 0; rank < LETTERS_BY_FREQUENCY.length(); rank++) {
      char letter = LETTERS_BY_FREQUENCY.charAt(rank);
      ODDS[letter] = 0.06 * Math.pow(0.88, rank);
      ODDS[Character.toUpperCase(letter)] = 0.001 + ODDS[letter] / 8;
    }
  }

  private ByteOdds() {}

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
    ByteSet alike = set;
    for (int member : set.members()) {
      for (int ascii = member & Buckets.LOW_BITS; ascii < 0x80; ascii += Buckets.LOW_BITS + 1) {
        alike = alike.union(ByteSet.of(ascii));
      }
    }
    return of(alike);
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
