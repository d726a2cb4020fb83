package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import dev.bellows.kernels.internal.timestamp.print.TimePrinter;
import dev.bellows.kernels.internal.timestamp.print.TimePrinters;
import dev.bellows.kernels.internal.timestamp.print.TimeType;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;

/**
 * A time as text: {@code date_format}, {@code from_unixtime} or a cast to STRING.
 *
 * @param format empty for a cast
 */
public record PrintSpec(Variant variant, String format, TimeType type, ZoneId zone)
    implements KernelSpec<TimePrinter> {
  public static final SqlFunction CAST =
      SqlFunction.named("cast_to_string", "string(timestamp_seconds(length(stamp)))")
          .explained(
              Syntax.CAST_TYPE,
              asked ->
                  asked.text().strip().equalsIgnoreCase("string")
                      ? new PrintSpec(Variant.CAST, "", TimeType.TIMESTAMP, ZoneOffset.UTC)
                      : null);
  public static final SqlFunction DATE_FORMAT =
      SqlFunction.named(
              "date_format", "date_format(timestamp_seconds(hash(stamp)), 'EEE, d MMM y HH:mm')")
          .explained(
              Syntax.PRINT_FORMAT,
              asked ->
                  new PrintSpec(
                      Variant.DATE_FORMAT, asked.text(), TimeType.TIMESTAMP, ZoneOffset.UTC));
  public static final SqlFunction FROM_UNIXTIME =
      SqlFunction.named("from_unixtime", "from_unixtime(hash(stamp))")
          .explained(
              Syntax.PRINT_FORMAT,
              asked ->
                  new PrintSpec(
                      Variant.FROM_UNIXTIME, asked.text(), TimeType.UNIX_SECONDS, ZoneOffset.UTC));

  /** Which function is called. */
  public enum Variant {
    CAST,
    DATE_FORMAT,
    FROM_UNIXTIME;

    public SqlFunction function() {
      return switch (this) {
        case CAST -> PrintSpec.CAST;
        case DATE_FORMAT -> PrintSpec.DATE_FORMAT;
        case FROM_UNIXTIME -> PrintSpec.FROM_UNIXTIME;
      };
    }
  }

  @Override
  public SqlFunction function() {
    return variant.function();
  }

  /** For a cast, the type that is printed. */
  @Override
  public String pattern() {
    return variant == Variant.CAST ? type.name().toLowerCase(Locale.ROOT) : format;
  }

  @Override
  public List<Operand> operands() {
    return List.of(new Operand("Time", false));
  }

  @Override
  public Shape shape() {
    return new Shape.Text();
  }

  @Override
  public Verdict<Blueprint<TimePrinter>> judge() {
    return variant == Variant.CAST
        ? TimePrinters.cast(type, zone)
        : TimePrinters.format(format, type, zone);
  }
}
