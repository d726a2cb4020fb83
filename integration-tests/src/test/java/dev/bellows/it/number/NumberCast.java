package dev.bellows.it.number;

import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.number.NumberKernels;
import dev.bellows.kernels.internal.number.NumberMode;
import dev.bellows.kernels.internal.number.NumberParser;
import dev.bellows.kernels.internal.number.NumberType;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.EvalMode;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DecimalType;
import scala.Option;

/** One cast, as a kernel and as Spark's expression. */
record NumberCast(NumberType type, int precision, int scale, NumberMode mode) {
  NumberParser kernel() {
    return NumberKernels.cast(type, precision, scale, mode).product().build(Simd.WORDS).newWorker();
  }

  Cast expression() {
    BoundReference subject = new BoundReference(0, DataTypes.StringType, true);
    return new Cast(subject, dataType(), Option.apply("UTC"), EvalMode.withName(mode.name()));
  }

  DataType dataType() {
    return switch (type) {
      case TINYINT -> DataTypes.ByteType;
      case SMALLINT -> DataTypes.ShortType;
      case INT -> DataTypes.IntegerType;
      case BIGINT -> DataTypes.LongType;
      case FLOAT -> DataTypes.FloatType;
      case DOUBLE -> DataTypes.DoubleType;
      case DECIMAL -> new DecimalType(precision, scale);
      case BOOLEAN -> DataTypes.BooleanType;
    };
  }

  /** Whether the kernel's last value is this result of Spark's, to the last bit. */
  @SuppressWarnings("BigDecimalEquals") // The scale has to be the same too.
  boolean isSame(NumberParser kernel, Object spark) {
    if (spark instanceof Decimal expected) {
      Decimal actual = Decimal.apply(kernel.decimal(scale), precision, scale);
      return actual.toJavaBigDecimal().equals(expected.toJavaBigDecimal())
          && actual.toBigDecimal().mc().equals(expected.toBigDecimal().mc())
          && actual.precision() == expected.precision()
          && actual.scale() == expected.scale();
    }
    if (spark instanceof Double number) {
      return kernel.value() == Double.doubleToRawLongBits(number);
    }
    if (spark instanceof Float number) {
      return kernel.value() == Float.floatToRawIntBits(number);
    }
    if (spark instanceof Boolean truth) {
      return kernel.value() == (truth ? 1 : 0);
    }
    return spark instanceof Number integer && kernel.value() == integer.longValue();
  }
}
