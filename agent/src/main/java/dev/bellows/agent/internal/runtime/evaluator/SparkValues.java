package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.shape.Values;
import java.math.BigDecimal;
import java.util.Arrays;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.ArrayBasedMapData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.Decimal;
import org.jspecify.annotations.Nullable;

/** Makes nested answers in the classes that Spark's own parsers make. */
final class SparkValues implements Values {
  static final SparkValues INSTANCE = new SparkValues();

  /**
   * Spark's parsers make a {@code Decimal} with a {@code BigDecimal} inside. One with a long is
   * cheaper, and behaves alike up to 15 digits: only the first goes through a double when ANSI mode
   * casts it to an int.
   */
  private static final long COMPACT_LIMIT = 1_000_000_000_000_000L;

  private SparkValues() {}

  @Override
  public Object text(byte[] bytes, int from, int to) {
    return Strings.of(Arrays.copyOfRange(bytes, from, to));
  }

  @Override
  public Object decimal(long unscaled, int precision, int scale) {
    return scale >= 0 && unscaled > -COMPACT_LIMIT && unscaled < COMPACT_LIMIT
        ? Decimal.createUnsafe(unscaled, precision, scale)
        : decimal(BigDecimal.valueOf(unscaled, scale), precision, scale);
  }

  @Override
  public Object decimal(BigDecimal value, int precision, int scale) {
    return Decimal.apply(value, precision, scale);
  }

  @Override
  public Object row(@Nullable Object[] fields) {
    return new GenericInternalRow(fields);
  }

  @Override
  public Object array(@Nullable Object[] elements) {
    return new GenericArrayData(elements);
  }

  @Override
  public Object map(@Nullable Object[] keys, @Nullable Object[] values) {
    return new ArrayBasedMapData(new GenericArrayData(keys), new GenericArrayData(values));
  }

  @Override
  public Object rows(@Nullable Object... rows) {
    return Scala.seq(rows);
  }
}
