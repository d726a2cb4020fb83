package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.shape.OnMalformed;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.reader.ReaderKernels;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A timestamp or a date in CSV or JSON. A malformed field is always left to Spark, whose readers
 * have fallbacks and modes for it.
 *
 * @param format null where the reader follows the grammar of the cast
 * @param zone that of a TIMESTAMP whose text names none
 */
public record ReaderSpec(Target target, @Nullable String format, ZoneId zone, Locale locale)
    implements KernelSpec<TimestampParser> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named(
              "reader",
              "from_csv(concat(stamp, '||', stamp), 't TIMESTAMP, d DATE', map('sep', '||'))")
          .explained(
              Syntax.DATETIME_FORMAT,
              asked -> new ReaderSpec(Target.TIMESTAMP, asked.text(), ZoneOffset.UTC, Locale.US));

  /** Drops what does not bear on the answer, so that more readers share a kernel. */
  public ReaderSpec {
    zone = target == Target.TIMESTAMP ? zone : ZoneOffset.UTC;
    locale = format == null ? Locale.US : locale;
  }

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  @Override
  public String pattern() {
    return format == null ? target.name().toLowerCase(Locale.ROOT) : format;
  }

  @Override
  public Shape shape() {
    return new Shape.Value(
        target == Target.DATE ? Primitive.INT : Primitive.LONG, OnMalformed.DECLINE);
  }

  @Override
  public Verdict<Blueprint<TimestampParser>> judge() {
    return ReaderKernels.of(target, format, zone, locale);
  }
}
