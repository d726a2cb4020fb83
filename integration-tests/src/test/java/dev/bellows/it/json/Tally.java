package dev.bellows.it.json;

import dev.bellows.kernels.internal.Allowance;
import java.util.Collection;
import java.util.Objects;
import java.util.function.Supplier;

/** Compares a kernel's answers with Spark's, and prints what it finds. */
final class Tally {
  static final String FAULT = "FAULT ";
  static final String SUMMARY = "SUMMARY ";

  /** Stands for the answer to a row that the kernel declines. */
  static final Object DECLINED = new Object();

  private static final int FAULTS_SHOWN = 10;
  private static final int CHARACTERS_SHOWN = 700;

  private final String name;
  private long rows;
  private long answered;
  private long values;
  private long plain;
  private long plainDeclined;
  private long faults;
  private String lastPlainDeclined = "";

  Tally(String name) {
    this.name = name;
  }

  /**
   * @param scratch the worker's. One that is refused memory may decline plain rows too.
   */
  void check(
      Object call, Allowance scratch, Row row, Supplier<Object> kernel, Supplier<Object> stock) {
    Object answer;
    try {
      answer = kernel.get();
    } catch (RuntimeException e) {
      fault("%s [%s] throws %s".formatted(shown(call), shown(row), e));
      return;
    }
    rows++;
    if (row.isPlain() && scratch == Allowance.UNLIMITED) {
      plain++;
      if (answer == DECLINED) {
        plainDeclined++;
        lastPlainDeclined = shown(call) + " [" + shown(row) + "]";
      }
    }
    if (answer != DECLINED) {
      answered++;
      values += holdsAValue(answer) ? 1 : 0;
      Object expected = stock.get();
      if (!Objects.equals(answer, expected)) {
        fault(
            "%s [%s] kernel %s, Spark %s"
                .formatted(shown(call), shown(row), shown(answer), shown(expected)));
      }
    }
  }

  /** A sweep proves little if the kernel declines its rows, or if few of them have a value. */
  void report() {
    if (plainDeclined > plain / 100) {
      fault("too many plain rows were declined, such as " + lastPlainDeclined);
    }
    if (plain == 0 || values < rows / 20) {
      fault("too few plain rows, or too few values");
    }
    System.out.printf(
        "%s%s: %d rows, %d answered, %d with a value, %d of %d plain ones declined, %d faults%n",
        SUMMARY, name, rows, answered, values, plainDeclined, plain, faults);
  }

  private static boolean holdsAValue(Object answer) {
    return answer instanceof Collection<?> parts
        ? parts.stream().anyMatch(Tally::holdsAValue)
        : answer != null;
  }

  private static String shown(Object any) {
    String text = String.valueOf(any);
    return text.length() <= CHARACTERS_SHOWN ? text : text.substring(0, CHARACTERS_SHOWN) + "...";
  }

  private void fault(String what) {
    if (faults++ < FAULTS_SHOWN) {
      System.out.println(FAULT + name + ": " + what.replaceAll("\\p{Cntrl}", "␣"));
    }
  }
}
