package dev.bellows.benchmarks.internal.numbers;

import static dev.bellows.kernels.internal.number.NumberMode.LEGACY;
import static dev.bellows.kernels.internal.number.NumberMode.TRY;

import dev.bellows.kernels.internal.number.NumberMode;
import dev.bellows.kernels.internal.number.NumberType;
import java.math.BigDecimal;
import java.util.Random;

/** A cast, and the kind of rows that it meets. Try mode reads a valid row as ANSI mode does. */
public enum Column {
  PRICE_TO_DOUBLE(NumberType.DOUBLE, LEGACY),
  PRINTED_DOUBLE(NumberType.DOUBLE, LEGACY),
  PRICE_TO_FLOAT(NumberType.FLOAT, LEGACY),
  PRICE_TO_DECIMAL_12_2(12, 2),
  PRICE_TO_DECIMAL_38_18(38, 18),
  LEGACY_TINYINT(NumberType.TINYINT, LEGACY),
  LEGACY_INT(NumberType.INT, LEGACY),
  TRY_INT(NumberType.INT, TRY),
  LEGACY_BIGINT(NumberType.BIGINT, LEGACY),
  TRY_BIGINT(NumberType.BIGINT, TRY),
  BOOLEAN(NumberType.BOOLEAN, LEGACY);

  final NumberType type;
  final NumberMode mode;
  final int precision;
  final int scale;

  Column(NumberType type, NumberMode mode) {
    this(type, mode, 0, 0);
  }

  Column(int precision, int scale) {
    this(NumberType.DECIMAL, LEGACY, precision, scale);
  }

  Column(NumberType type, NumberMode mode, int precision, int scale) {
    this.type = type;
    this.mode = mode;
    this.precision = precision;
    this.scale = scale;
  }

  String row(Random random) {
    return switch (this) {
      case PRINTED_DOUBLE -> Double.toString(random.nextDouble(-180, 180));
      case LEGACY_TINYINT -> Integer.toString(random.nextInt(100));
      case LEGACY_INT, TRY_INT -> Integer.toString(random.nextInt(1_000_000));
      case LEGACY_BIGINT, TRY_BIGINT -> Long.toString(random.nextLong(1_000_000_000_000L));
      case BOOLEAN -> Boolean.toString(random.nextBoolean());
      default -> BigDecimal.valueOf(random.nextInt(1_000_000), 2).toString();
    };
  }
}
