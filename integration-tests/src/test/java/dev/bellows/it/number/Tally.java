package dev.bellows.it.number;

import dev.bellows.kernels.internal.number.NumberParser;

/** Counts a sweep's outcomes, and prints its faults. */
final class Tally {
  static final String FAULT = "FAULT ";
  static final String SUMMARY = "SUMMARY ";
  private static final int FAULTS_SHOWN = 10;

  private final String name;
  private long values;
  private long malformed;
  private long declined;
  private long faults;

  Tally(String name) {
    this.name = name;
  }

  void count(int outcome) {
    switch (outcome) {
      case NumberParser.VALUE -> values++;
      case NumberParser.MALFORMED -> malformed++;
      default -> declined++;
    }
  }

  void fault(String what) {
    if (faults++ < FAULTS_SHOWN) {
      System.out.println(FAULT + name + ": " + what.replaceAll("\\p{Cntrl}", "?"));
    }
  }

  /** A sweep proves little if the kernel declines its rows, or if few of them are valid. */
  void report(double maxDeclinedShare) {
    long rows = values + malformed + declined;
    if (declined > rows * maxDeclinedShare || values < rows / 5) {
      fault("too few values or too many declined rows");
    }
    System.out.printf(
        "%s%s: %d values, %d malformed, %d declined, %d faults%n",
        SUMMARY, name, values, malformed, declined, faults);
  }
}
