package dev.bellows.benchmarks.internal.numbers;

import dev.bellows.kernels.internal.number.NumberMode;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The calls that Spark's generated code makes for a cast. Spark does more for a malformed row: it
 * looks for its words for infinity, and wraps an integer's exception in a second one.
 */
final class StockCasts {
  private static final Set<UTF8String> TRUE = words("t", "true", "y", "yes", "1");
  private static final Set<UTF8String> FALSE = words("f", "false", "n", "no", "0");

  private StockCasts() {}

  /** The cast, with its result as a kernel has it, or 0 for NULL. A decimal goes to the sink. */
  static ToLongFunction<UTF8String> of(Column column, Blackhole sink) {
    ToLongFunction<UTF8String> cast = raising(column, sink);
    return row -> {
      try {
        return cast.applyAsLong(row);
      } catch (NumberFormatException malformed) {
        return 0;
      }
    };
  }

  private static ToLongFunction<UTF8String> raising(Column column, Blackhole sink) {
    boolean legacy = column.mode == NumberMode.LEGACY;
    UTF8String.IntWrapper small = new UTF8String.IntWrapper();
    UTF8String.LongWrapper large = new UTF8String.LongWrapper();
    return switch (column.type) {
      case TINYINT -> legacy ? row -> row.toByte(small) ? small.value : 0 : UTF8String::toByteExact;
      case SMALLINT ->
          legacy ? row -> row.toShort(small) ? small.value : 0 : UTF8String::toShortExact;
      case INT -> legacy ? row -> row.toInt(small) ? small.value : 0 : UTF8String::toIntExact;
      case BIGINT -> legacy ? row -> row.toLong(large) ? large.value : 0 : UTF8String::toLongExact;
      case FLOAT -> row -> Float.floatToRawIntBits(Float.parseFloat(row.toString()));
      case DOUBLE -> row -> Double.doubleToRawLongBits(Double.parseDouble(row.toString()));
      case BOOLEAN -> row -> isIn(TRUE, row) ? 1 : isIn(FALSE, row) ? 0 : -1;
      case DECIMAL ->
          row -> {
            Decimal number = Decimal.fromString(row);
            if (number != null && number.changePrecision(column.precision, column.scale)) {
              sink.consume(number);
            }
            return 0;
          };
    };
  }

  private static boolean isIn(Set<UTF8String> words, UTF8String row) {
    return words.contains(row.trimAll().toLowerCase());
  }

  private static Set<UTF8String> words(String... words) {
    return Stream.of(words).map(UTF8String::fromString).collect(Collectors.toSet());
  }
}
