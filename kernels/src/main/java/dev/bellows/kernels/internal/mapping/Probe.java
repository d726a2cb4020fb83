package dev.bellows.kernels.internal.mapping;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Asks Spark's function what becomes of a text in one place of a row. It belongs to one thread.
 *
 * <p>Spark has rules of its own for a row that is all ASCII: in Turkish, {@code I} becomes {@code
 * i} there, and a dotless one in any other row. So the place includes the kind of row.
 */
final class Probe {
  private final UnaryOperator<String> spark;
  private final String before;
  private final String mappedBefore;

  private Probe(UnaryOperator<String> spark, String before) {
    this.spark = spark;
    this.before = before;
    mappedBefore = spark.apply(before);
  }

  static Probe insideAWord(UnaryOperator<String> spark, boolean asciiRow) {
    return new Probe(spark, asciiRow ? "a" : "\u00e9a");
  }

  /** The start of a row counts as such a place. */
  static Probe afterASpace(UnaryOperator<String> spark, boolean asciiRow) {
    return new Probe(spark, asciiRow ? " " : "\u00e9 ");
  }

  /** Null if the text changes what stands before it. */
  @Nullable String map(String text) {
    String whole = spark.apply(before.concat(text));
    return whole.startsWith(mappedBefore) ? whole.substring(mappedBefore.length()) : null;
  }

  /** Whether two characters together become something else than each does alone. */
  boolean joins(char first, char second) {
    String apart = map(String.valueOf(first)) + map(String.valueOf(second));
    return !apart.equals(map(String.valueOf(new char[] {first, second})));
  }
}
