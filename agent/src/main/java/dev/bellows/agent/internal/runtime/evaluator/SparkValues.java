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
public final class SparkValues implements Values {
  public static final SparkValues INSTANCE = new SparkValues();

  private SparkValues() {}

  @Override
  public Object text(byte[] bytes, int from, int to) {
    return Strings.of(Arrays.copyOfRange(bytes, from, to));
  }

  /**
   * It holds a {@code BigDecimal}, as those of Spark's parsers do. One that holds a {@code long} is
   * equal, but is cast to an integer in another way, even after it has been widened or added to.
   */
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
