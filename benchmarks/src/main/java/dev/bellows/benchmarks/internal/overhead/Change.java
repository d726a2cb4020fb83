package dev.bellows.benchmarks.internal.overhead;

import java.util.Arrays;
import java.util.Locale;

/**
 * How a time changes, as a ratio: the median of the rounds, and the range that holds the true
 * median with a confidence of 95%.
 */
record Change(double least, double median, double most) {
  /** With fewer, not even the range of all rounds gives that confidence. */
  private static final int FEWEST_ROUNDS = 6;

  private static final double STANDARD_DEVIATIONS = 1.96;

  /**
   * The number of rounds below the true median is binomial, so the range assumes no distribution.
   */
  static Change of(double[] ratios) {
    double[] sorted = Arrays.stream(ratios).sorted().toArray();
    int rounds = sorted.length;
    if (rounds < FEWEST_ROUNDS) {
      return new Change(Double.NaN, sorted[rounds / 2], Double.NaN);
    }
    int outside = Math.max(0, (int) ((rounds - 1 - STANDARD_DEVIATIONS * Math.sqrt(rounds)) / 2));
    return new Change(sorted[outside], sorted[rounds / 2], sorted[rounds - 1 - outside]);
  }

  /** A change that the rounds cannot tell from noise is no result, and only its range shows. */
  String text() {
    if (Double.isNaN(least)) {
      return "too few rounds";
    }
    String range = percent(least) + " to " + percent(most);
    return (least <= 1 && most >= 1 ? "none found" : percent(median)) + " (" + range + ")";
  }

  private static String percent(double ratio) {
    return String.format(Locale.ROOT, "%+d%%", Math.round(100 * (ratio - 1)));
  }
}
