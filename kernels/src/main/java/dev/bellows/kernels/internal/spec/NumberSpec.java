package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.number.NumberKernels;
import dev.bellows.kernels.internal.number.NumberMode;
import dev.bellows.kernels.internal.number.NumberParser;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.shape.OnMalformed;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.spec.SqlFunction.Question;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A cast of a string to a number or a boolean.
 *
 * @param precision that of a DECIMAL, and like the scale 0 for any other type
 */
public record NumberSpec(NumberType type, int precision, int scale, NumberMode mode)
    implements KernelSpec<NumberParser> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named("cast_to_number", "try_cast(left(stamp, 4) AS DECIMAL(12, 2))")
          .explained(Syntax.CAST_TYPE, NumberSpec::asked);

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  @Override
  public String pattern() {
    String name = type.name().toLowerCase(Locale.ROOT);
    return type == NumberType.DECIMAL ? name + "(" + precision + "," + scale + ")" : name;
  }

  @Override
  public Shape shape() {
    OnMalformed onMalformed = mode == NumberMode.ANSI ? OnMalformed.DECLINE : OnMalformed.NULL;
    return type == NumberType.DECIMAL
        ? new Shape.Decimal(precision, scale, onMalformed)
        : new Shape.Value(type.primitive(), onMalformed);
  }

  @Override
  public Verdict<Blueprint<NumberParser>> judge() {
    return NumberKernels.cast(type, precision, scale, mode);
  }

  /** Every DECIMAL has the same verdict, so its precision and scale are not read. */
  private static @Nullable KernelSpec<?> asked(Question question) {
    String written = question.text().replace(" ", "").toUpperCase(Locale.ROOT);
    NumberType type =
        NumberType.named(
            written.replaceFirst("^DECIMAL\\(([12]?\\d|3[0-8])(,\\d\\d?)?\\)$", "DECIMAL"));
    return type == null
        ? null
        : new NumberSpec(type, type == NumberType.DECIMAL ? 10 : 0, 0, NumberMode.TRY);
  }
}
