package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Session;
import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.kernels.internal.spec.PrintSpec;
import dev.bellows.kernels.internal.spec.PrintSpec.Variant;
import dev.bellows.kernels.internal.spec.RefusedSpec;
import dev.bellows.kernels.internal.spec.Spec;
import dev.bellows.kernels.internal.timestamp.print.TimeType;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.BinaryExpression;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.DateFormatClass;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.FromUnixTime;
import org.apache.spark.sql.catalyst.expressions.MicrosToTimestamp;
import org.apache.spark.sql.catalyst.expressions.TimeZoneAwareExpression;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.LongType;
import org.apache.spark.sql.types.TimestampType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** {@code date_format(time, format)} and {@code from_unixtime(seconds, format)}. */
@Adapts(
    function = "date_format",
    classes = "DateFormatClass",
    interpretedIn = "BinaryExpression",
    interpretedBy = "eval")
@Adapts(function = "from_unixtime", classes = "FromUnixTime")
final class PrintAdapter implements CallAdapter {
  /** The cast by which Spark makes a TIMESTAMP of a DATE or a TIMESTAMP_NTZ. */
  @Override
  public @Nullable Expression inner(Expression call) {
    if (call instanceof DateFormatClass print
        && print.left() instanceof Cast cast
        && cast.dataType() instanceof TimestampType
        && cast.timeZoneId().equals(print.timeZoneId())) {
      TimeType from = PrintCastAdapter.timeTypeOf(cast.child().dataType());
      return from == TimeType.DATE || from == TimeType.TIMESTAMP_NTZ ? cast : null;
    }
    return null;
  }

  @Override
  public @Nullable Spec readAboveInner(Expression call) {
    return read(call, TimeType.TIMESTAMP);
  }

  @Override
  public @Nullable Spec read(Expression call) {
    TimeType type = typeOfTime(call);
    return type == null ? null : read(call, type);
  }

  private static @Nullable Spec read(Expression call, TimeType type) {
    Variant variant = call instanceof FromUnixTime ? Variant.FROM_UNIXTIME : Variant.DATE_FORMAT;
    return Literals.read(
        variant.function(),
        List.of(((BinaryExpression) call).right()),
        texts ->
            Session.timeParserPolicy().equals("LEGACY")
                ? new RefusedSpec(
                    variant.function(), texts.get(0), ReasonCode.LEGACY_PARSER_POLICY.refusal())
                : new PrintSpec(
                    variant, texts.get(0), type, ((TimeZoneAwareExpression) call).zoneId()));
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    Option<String> zone = Option.apply("+01:00");
    Expression format = Literals.of("EEE, d MMMM yyyy yy h:mm:ss.SSS a XXX");
    Expression count = new Cast(subject, DataTypes.LongType, zone);
    return List.of(
        binding.function().equals("from_unixtime")
            ? new FromUnixTime(count, format, zone)
            : new DateFormatClass(new MicrosToTimestamp(count), format, zone));
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.EPOCH_COUNTS;
  }

  private @Nullable TimeType typeOfTime(Expression call) {
    DataType given = ((BinaryExpression) call).left().dataType();
    if (call instanceof FromUnixTime) {
      return given instanceof LongType ? TimeType.UNIX_SECONDS : null;
    } else if (inner(call) instanceof Cast cast) {
      return PrintCastAdapter.timeTypeOf(cast.child().dataType());
    }
    return given instanceof TimestampType ? TimeType.TIMESTAMP : null;
  }
}
