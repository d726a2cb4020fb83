package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.shape.OnMalformed;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.spec.SqlFunction.Question;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.format.WholeSeconds;
import dev.bellows.kernels.internal.timestamp.function.TimestampKernels;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * {@code to_timestamp(subject, format)} and its relatives.
 *
 * @param pattern the format
 * @param zone that of text that names none
 */
public record FormatSpec(
    Variant variant, String pattern, Target target, ZoneId zone, OnMalformed onMalformed)
    implements KernelSpec<TimestampParser> {
  public static final SqlFunction TO_TIMESTAMP =
      SqlFunction.named(
              "to_timestamp",
              "try_to_timestamp(stamp, 'yyyy-MM-dd HH:mm:ss')",
              "to_date",
              "try_to_timestamp",
              "to_timestamp_ntz",
              "to_timestamp_ltz")
          .explained(Syntax.DATETIME_FORMAT, asked(Variant.TO_TIMESTAMP, Target.TIMESTAMP))
          .explainedAs(
              "to_timestamp_ntz",
              Syntax.DATETIME_FORMAT,
              asked(Variant.TO_TIMESTAMP, Target.TIMESTAMP_NTZ))
          .explainedAs("to_date", Syntax.DATETIME_FORMAT, asked(Variant.TO_TIMESTAMP, Target.DATE));

  public static final SqlFunction UNIX_TIMESTAMP =
      SqlFunction.named("unix_timestamp", "unix_timestamp(stamp, 'yyyy-MM-dd HH:mm:ss')")
          .explained(Syntax.DATETIME_FORMAT, asked(Variant.UNIX_TIMESTAMP, Target.TIMESTAMP));

  public static final SqlFunction TO_UNIX_TIMESTAMP =
      SqlFunction.named("to_unix_timestamp", "to_unix_timestamp(stamp, 'yyyy-MM-dd HH:mm:ss')")
          .explained(Syntax.DATETIME_FORMAT, asked(Variant.TO_UNIX_TIMESTAMP, Target.TIMESTAMP));

  /** Which function is called. */
  public enum Variant {
    TO_TIMESTAMP,
    UNIX_TIMESTAMP,
    TO_UNIX_TIMESTAMP;

    public SqlFunction function() {
      return switch (this) {
        case TO_TIMESTAMP -> FormatSpec.TO_TIMESTAMP;
        case UNIX_TIMESTAMP -> FormatSpec.UNIX_TIMESTAMP;
        case TO_UNIX_TIMESTAMP -> FormatSpec.TO_UNIX_TIMESTAMP;
      };
    }
  }

  @Override
  public SqlFunction function() {
    return variant.function();
  }

  @Override
  public Shape shape() {
    return new Shape.Value(target == Target.DATE ? Primitive.INT : Primitive.LONG, onMalformed);
  }

  @Override
  public Verdict<Blueprint<TimestampParser>> judge() {
    Verdict<Blueprint<TimestampParser>> micros = TimestampKernels.format(pattern, target, zone);
    return variant == Variant.TO_TIMESTAMP
        ? micros
        : micros.map(whole -> whole.wrapping((parser, scratch) -> new WholeSeconds(parser)));
  }

  private static Function<Question, @Nullable KernelSpec<?>> asked(Variant variant, Target target) {
    return asked ->
        new FormatSpec(variant, asked.text(), target, ZoneOffset.UTC, OnMalformed.DECLINE);
  }
}
