package dev.bellows.it.timestamp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import java.util.Arrays;
import java.util.function.Supplier;

/** Compares a kernel's answers with Spark's, and prints what it finds. */
final class Tally {
  static final String FAULT = "FAULT ";
  static final String SUMMARY = "SUMMARY ";
  private static final int FAULTS_SHOWN = 25;
  private static final String NEIGHBOURS = "0Z :.T+-9";

  private final String name;
  private long values;
  private long nulls;
  private long declined;
  private long faults;

  Tally(String name) {
    this.name = name;
  }

  /**
   * Runs the row alone in its array, and between bytes that could pass for a part of it.
   *
   * @param spark gives a Long, null, or what Spark threw
   * @param trustsNull whether a malformed row has to be null in Spark
   */
  void check(
      String context,
      TimestampParser kernel,
      byte[] row,
      Supplier<Object> spark,
      boolean trustsNull) {
    int outcome = kernel.run(row, 0, row.length);
    long value = kernel.value();
    if (runAmongOthers(kernel, row) != outcome || kernel.value() != value) {
      fault(context + " [" + new String(row, UTF_8) + "] depends on its neighbours");
    }
    if (outcome == Worker.DECLINED) {
      declined++;
      return;
    }
    Object expected = spark.get();
    boolean isValue = outcome == TimestampParser.VALUE;
    values += isValue ? 1 : 0;
    nulls += isValue ? 0 : 1;
    boolean agrees =
        isValue
            ? Long.valueOf(value).equals(expected)
            : expected == null || (!trustsNull && expected instanceof Exception);
    if (!agrees) {
      fault(
          "%s [%s] kernel %s, Spark %s"
              .formatted(context, new String(row, UTF_8), isValue ? value : null, expected));
    }
  }

  private int runAmongOthers(TimestampParser kernel, byte[] row) {
    int turn = (int) (values + nulls + declined) & 0xFFFF;
    int from = turn % 11;
    byte[] buffer = new byte[from + row.length + turn % 13];
    Arrays.fill(buffer, (byte) NEIGHBOURS.charAt(turn % NEIGHBOURS.length()));
    System.arraycopy(row, 0, buffer, from, row.length);
    return kernel.run(buffer, from, from + row.length);
  }

  void fault(String what) {
    if (faults++ < FAULTS_SHOWN) {
      System.out.println(FAULT + name + ": " + what.replace("\n", "\\n").replace("\r", "\\r"));
    }
  }

  /** A sweep proves little if the kernel declines its rows, or if few of them are valid. */
  void report(double maxDeclinedShare) {
    long rows = values + nulls + declined;
    if (declined > rows * maxDeclinedShare || values < rows / 5) {
      fault("too few values or too many declined rows");
    }
    System.out.printf(
        "%s%s: %d values, %d malformed, %d declined, %d faults%n",
        SUMMARY, name, values, nulls, declined, faults);
  }
}
