package dev.bellows.benchmarks.internal.tables;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Builds Spark SQL expressions. Those that take a salt draw a value from a hash of the row's {@code
 * id} and the salt, so a table has the same rows wherever it is written.
 */
public final class Sql {
  private static final long MICROS_AT_2015 = 1_420_070_400_000_000L;
  private static final long MICROS_IN_TEN_YEARS = 315_360_000_000_000L;

  private Sql() {}

  /** A string literal. */
  public static String quote(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }

  /** Joins the parts numbered 0 to {@code count - 1}. */
  public static String each(int count, String separator, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(joining(separator));
  }

  static String list(String... expressions) {
    return String.join(", ", expressions);
  }

  static String concat(String... expressions) {
    return "concat(" + list(expressions) + ")";
  }

  /** A number from 0 to {@code bound - 1}. */
  static String below(long bound, int salt) {
    return "pmod(xxhash64(id, " + salt + "), " + bound + ")";
  }

  static String oneOf(int salt, String... expressions) {
    return "elt(int(1 + " + below(expressions.length, salt) + "), " + list(expressions) + ")";
  }

  /** One of the texts. A text that is given twice is twice as likely. */
  static String text(int salt, String... texts) {
    return oneOf(salt, Arrays.stream(texts).map(Sql::quote).toArray(String[]::new));
  }

  /** A moment between 2015 and 2025. */
  static String moment(int salt) {
    return "timestamp_micros(" + MICROS_AT_2015 + " + " + below(MICROS_IN_TEN_YEARS, salt) + ")";
  }

  /** A {@link #moment}, written in the format. */
  static String stamp(String format, int salt) {
    return "date_format(" + moment(salt) + ", \"" + format + "\")";
  }
}
