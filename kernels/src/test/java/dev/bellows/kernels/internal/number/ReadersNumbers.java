package dev.bellows.kernels.internal.number;

import dev.bellows.kernels.internal.Strings;
import dev.bellows.kernels.internal.schema.FieldType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The oracle for a CSV field: the JDK's parsers, as Spark's reader calls them. */
public final class ReadersNumbers {
  public static final Object MALFORMED = "malformed";

  private static final List<String> DIGITS = List.of("001234567899".split(""));

  private ReadersNumbers() {}

  /** Each type, and decimals on both sides of what a {@code long} holds. */
  public static List<FieldType.Numeric> types() {
    return Stream.concat(
            Stream.of(NumberType.values())
                .filter(type -> type != NumberType.DECIMAL)
                .map(type -> new FieldType.Numeric(type, 0, 0)),
            Stream.of(
                decimal(3, 3), decimal(6, 2), decimal(18, 0), decimal(18, 9), decimal(38, 10)))
        .toList();
  }

  /** The boxed value, or {@link #MALFORMED}. */
  public static Object parse(String field, FieldType.Numeric type) {
    try {
      return switch (type.type()) {
        case TINYINT -> Byte.valueOf(field);
        case SMALLINT -> Short.valueOf(field);
        case INT -> Integer.valueOf(field);
        case BIGINT -> Long.valueOf(field);
        case FLOAT -> Float.valueOf(field);
        case DOUBLE -> Double.valueOf(field);
        case BOOLEAN -> field.matches("(?i)true|false") ? Boolean.valueOf(field) : MALFORMED;
        case DECIMAL -> {
          BigDecimal value =
              new BigDecimal(field.replace(",", "")).setScale(type.scale(), RoundingMode.HALF_UP);
          yield value.precision() <= type.precision() ? value : MALFORMED;
        }
      };
    } catch (NumberFormatException malformed) {
      return MALFORMED;
    }
  }

  /** Up to this many digits, perhaps with a minus, and with a point before some of them. */
  public static String random(Random random, int mostDigits) {
    StringBuilder text = new StringBuilder(Strings.random(random, DIGITS, mostDigits - 1));
    text.append(random.nextInt(10));
    if (random.nextBoolean()) {
      text.insert(random.nextInt(text.length()), '.');
    }
    return (random.nextInt(3) == 0 ? "-" : "") + text;
  }

  private static FieldType.Numeric decimal(int precision, int scale) {
    return new FieldType.Numeric(NumberType.DECIMAL, precision, scale);
  }
}
