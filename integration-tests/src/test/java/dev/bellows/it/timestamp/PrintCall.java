package dev.bellows.it.timestamp;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.timestamp.print.TimePrinter;
import dev.bellows.kernels.internal.timestamp.print.TimePrinters;
import dev.bellows.kernels.internal.timestamp.print.TimeType;
import java.time.ZoneId;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.DateFormatClass;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.FromUnixTime;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Option;

/**
 * One way to print a column, as a kernel and as the expression that Spark's analyzer makes of it.
 *
 * @param format null for a cast
 */
record PrintCall(@Nullable String format, TimeType type, ZoneId zone) {
  Verdict<Blueprint<TimePrinter>> judge() {
    return format == null ? TimePrinters.cast(type, zone) : TimePrinters.format(format, type, zone);
  }

  /** Gives Spark's UTF8String for a value, or what Spark threw. */
  LongFunction<Object> spark(boolean generatesCode) {
    Expression expression = expression();
    Function<InternalRow, Object> evaluate =
        generatesCode ? generated(expression) : expression::eval;
    return value -> {
      Object boxed = type == TimeType.DATE ? (Object) (int) value : (Object) value;
      try {
        return evaluate.apply(new GenericInternalRow(new Object[] {boxed}));
      } catch (RuntimeException e) {
        return e;
      }
    };
  }

  private static Function<InternalRow, Object> generated(Expression expression) {
    UnsafeProjection projection = UnsafeProjection.create(expression);
    return row -> projection.apply(row).getUTF8String(0);
  }

  private Expression expression() {
    Option<String> zoneId = Option.apply(zone.getId());
    Expression column = new BoundReference(0, columnType(), true);
    if (format == null) {
      return new Cast(column, DataTypes.StringType, zoneId);
    }
    Expression pattern = new Literal(UTF8String.fromString(format), DataTypes.StringType);
    return switch (type) {
      case UNIX_SECONDS -> new FromUnixTime(column, pattern, zoneId);
      case TIMESTAMP -> new DateFormatClass(column, pattern, zoneId);
      case DATE, TIMESTAMP_NTZ ->
          new DateFormatClass(new Cast(column, DataTypes.TimestampType, zoneId), pattern, zoneId);
    };
  }

  private DataType columnType() {
    return switch (type) {
      case TIMESTAMP -> DataTypes.TimestampType;
      case TIMESTAMP_NTZ -> DataTypes.TimestampNTZType;
      case DATE -> DataTypes.DateType;
      case UNIX_SECONDS -> DataTypes.LongType;
    };
  }
}
