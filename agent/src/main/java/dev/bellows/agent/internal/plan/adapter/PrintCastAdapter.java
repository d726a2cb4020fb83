package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Session;
import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.kernels.internal.spec.PrintSpec;
import dev.bellows.kernels.internal.spec.PrintSpec.Variant;
import dev.bellows.kernels.internal.spec.RefusedSpec;
import dev.bellows.kernels.internal.spec.Spec;
import dev.bellows.kernels.internal.timestamp.print.TimeType;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.DateFromUnixDate;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.MicrosToTimestamp;
import org.apache.spark.sql.types.CharType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.TimestampNTZType;
import org.apache.spark.sql.types.TimestampType;
import org.apache.spark.sql.types.VarcharType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** A cast of a TIMESTAMP, a TIMESTAMP_NTZ or a DATE to STRING. */
@Adapts(function = "cast_to_string", classes = "Cast")
final class PrintCastAdapter implements CallAdapter {
  @Override
  public boolean takes(Expression cast) {
    DataType type = cast.dataType();
    return type instanceof StringType && !(type instanceof CharType || type instanceof VarcharType);
  }

  @Override
  public @Nullable Spec read(Expression call) {
    Cast cast = (Cast) call;
    TimeType type = timeTypeOf(cast.child().dataType());
    if (type == null) {
      return null;
    }
    PrintSpec spec =
        new PrintSpec(
            Variant.CAST, "", type, type == TimeType.TIMESTAMP ? cast.zoneId() : ZoneOffset.UTC);
    return type == TimeType.DATE && Session.timeParserPolicy().equals("LEGACY")
        ? new RefusedSpec(
            spec.function(), spec.pattern(), ReasonCode.LEGACY_PARSER_POLICY.refusal())
        : spec;
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    Option<String> zone = Option.apply("+01:00");
    Expression instant = new MicrosToTimestamp(new Cast(subject, DataTypes.LongType, zone));
    return Stream.of(
            instant,
            new Cast(instant, DataTypes.TimestampNTZType, zone),
            new DateFromUnixDate(new Cast(subject, DataTypes.IntegerType, zone)))
        .<Expression>map(time -> new Cast(time, DataTypes.StringType, zone))
        .toList();
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.EPOCH_COUNTS;
  }

  static @Nullable TimeType timeTypeOf(DataType type) {
    if (type instanceof TimestampType) {
      return TimeType.TIMESTAMP;
    } else if (type instanceof TimestampNTZType) {
      return TimeType.TIMESTAMP_NTZ;
    }
    return type instanceof DateType ? TimeType.DATE : null;
  }
}
