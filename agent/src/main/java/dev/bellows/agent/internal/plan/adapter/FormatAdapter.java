package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Session;
import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.datetime.FormatOracle;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.shape.OnMalformed;
import dev.bellows.kernels.internal.spec.FormatSpec;
import dev.bellows.kernels.internal.spec.FormatSpec.Variant;
import dev.bellows.kernels.internal.spec.RefusedSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.ParseToTimestamp;
import org.apache.spark.sql.catalyst.expressions.ToTimestamp;
import org.apache.spark.sql.catalyst.expressions.ToUnixTimestamp;
import org.apache.spark.sql.catalyst.expressions.UnixTimestamp;
import org.apache.spark.sql.catalyst.util.Iso8601TimestampFormatter;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.LongType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.TimestampNTZType;
import org.apache.spark.sql.types.TimestampType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** {@code to_timestamp(subject, format)} and its relatives, which all extend ToTimestamp. */
@Adapts(
    function = "to_timestamp",
    classes = "GetTimestamp",
    generatedIn = "ToTimestamp",
    interpretedIn = "ToTimestamp",
    interpretedBy = "eval")
@Adapts(
    function = "unix_timestamp",
    classes = "UnixTimestamp",
    generatedIn = "ToTimestamp",
    interpretedIn = "ToTimestamp",
    interpretedBy = "eval")
@Adapts(
    function = "to_unix_timestamp",
    classes = "ToUnixTimestamp",
    generatedIn = "ToTimestamp",
    interpretedIn = "ToTimestamp",
    interpretedBy = "eval")
final class FormatAdapter implements CallAdapter {
  @Override
  public @Nullable Spec read(Expression call) {
    ToTimestamp parse = (ToTimestamp) call;
    DataType type = call.dataType();
    boolean local = type instanceof TimestampNTZType;
    if (!(parse.left().dataType() instanceof StringType)
        || !(local || type instanceof LongType || type instanceof TimestampType)) {
      return null;
    }
    return new Arguments(call)
        .read(variantOf(call).function(), given -> read(parse, given.pattern(), local));
  }

  private static Spec read(ToTimestamp parse, String format, boolean local) {
    Expression call = (Expression) parse;
    Refusal refusal = refusalOf(parse, format);
    if (refusal != null) {
      return new RefusedSpec(variantOf(call).function(), format, refusal);
    }
    return new FormatSpec(
        variantOf(call),
        format,
        local ? Target.TIMESTAMP_NTZ : Target.TIMESTAMP,
        parse.zoneId(),
        parse.failOnError() ? OnMalformed.DECLINE : OnMalformed.NULL_IF_CORRECTED);
  }

  @Override
  public List<Expression> examples(Binding binding, Expression subject) {
    Expression format = Literals.of("yyyy-MM-dd HH:mm:ss");
    Option<String> zone = Option.apply("+01:00");
    return List.of(
        switch (binding.function()) {
          case "unix_timestamp" -> new UnixTimestamp(subject, format, zone, false);
          case "to_unix_timestamp" -> new ToUnixTimestamp(subject, format, zone, false);
          // The constructor of GetTimestamp differs between releases.
          default ->
              new ParseToTimestamp(
                      subject, Option.apply(format), DataTypes.TimestampType, zone, false)
                  .replacement();
        });
  }

  @Override
  public List<UTF8String> exampleRows() {
    return ExampleRows.TIMES;
  }

  private static Variant variantOf(Expression call) {
    if (call instanceof UnixTimestamp) {
      return Variant.UNIX_TIMESTAMP;
    }
    return call instanceof ToUnixTimestamp ? Variant.TO_UNIX_TIMESTAMP : Variant.TO_TIMESTAMP;
  }

  private static @Nullable Refusal refusalOf(ToTimestamp parse, String format) {
    if (Session.timeParserPolicy().equals("LEGACY")) {
      return ReasonCode.LEGACY_PARSER_POLICY.refusal();
    } else if (parse.right() instanceof Literal && !usesJavaTime(parse)) {
      return FormatOracle.judge(format)
          .level()
          .refusal()
          .orElse(ReasonCode.OTHER_FORMATTER.refusal());
    }
    return null;
  }

  private static boolean usesJavaTime(ToTimestamp parse) {
    try {
      return parse.formatterOption().get().getClass() == Iso8601TimestampFormatter.class;
    } catch (Exception invalidFormat) {
      // Spark's own code meets the same exception, when and where it would without the agent.
      return false;
    }
  }
}
