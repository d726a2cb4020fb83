package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.shape.OnMalformed;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.function.TimestampKernels;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Locale;

/**
 * A cast of a string to TIMESTAMP, TIMESTAMP_NTZ or DATE.
 *
 * @param zone that of a TIMESTAMP whose text names none
 */
public record CastSpec(Target target, ZoneId zone, OnMalformed onMalformed)
    implements KernelSpec<TimestampParser> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named("cast", "try_cast(stamp AS TIMESTAMP)", "try_cast")
          .explained(
              Syntax.CAST_TYPE,
              asked ->
                  Arrays.stream(Target.values())
                      .filter(target -> target.name().equalsIgnoreCase(asked.text().strip()))
                      .map(target -> new CastSpec(target, ZoneOffset.UTC, OnMalformed.NULL))
                      .findFirst()
                      .orElse(null));

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  @Override
  public String pattern() {
    return target.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public Shape shape() {
    return new Shape.Value(target == Target.DATE ? Primitive.INT : Primitive.LONG, onMalformed);
  }

  @Override
  public Verdict<Blueprint<TimestampParser>> judge() {
    return TimestampKernels.cast(target, zone);
  }
}
