package dev.bellows.it.csv;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The type of a column, and its random values. The last two are for Spark's converters. */
enum Type {
  STRING("STRING"),
  BOOLEAN("BOOLEAN"),
  TINYINT("TINYINT"),
  SMALLINT("SMALLINT"),
  INT("INT"),
  BIGINT("BIGINT"),
  FLOAT("FLOAT"),
  DOUBLE("DOUBLE"),
  NARROW_DECIMAL("DECIMAL(9,2)"),
  LONG_DECIMAL("DECIMAL(18,0)"),
  WIDE_DECIMAL("DECIMAL(38,10)"),
  DATE("DATE"),
  TIMESTAMP("TIMESTAMP"),
  TIMESTAMP_NTZ("TIMESTAMP_NTZ"),
  INTERVAL("INTERVAL DAY TO SECOND"),
  BINARY("BINARY");

  final String sql;

  Type(String sql) {
    this.sql = sql;
  }

  String value(Dice dice, Dialect dialect) {
    return switch (this) {
      case STRING, BINARY -> text(dice, dialect);
      case BOOLEAN -> dice.pick("true", "false", "TRUE", "False");
      case TINYINT -> String.valueOf(dice.signed(Byte.SIZE));
      case SMALLINT -> String.valueOf(dice.signed(Short.SIZE));
      case INT -> String.valueOf(dice.signed(Integer.SIZE));
      case BIGINT -> String.valueOf(dice.signed(Long.SIZE));
      case FLOAT, DOUBLE ->
          dice.oneIn(12)
              ? dice.pick(dialect.get("nanValue", "NaN"), dialect.get("positiveInf", "Inf"), "-Inf")
              : decimal(dice, 9, 9) + dice.pick("", "", "", "e7", "E-12");
      case NARROW_DECIMAL -> decimal(dice, 6, 4);
      case LONG_DECIMAL -> decimal(dice, 17, 1);
      case WIDE_DECIMAL -> decimal(dice, 27, 12);
      case DATE -> time(dice, dialect.get("dateFormat", "yyyy-MM-dd"));
      case TIMESTAMP ->
          time(
              dice,
              dialect.get(
                  "timestampFormat",
                  dice.pick("yyyy-MM-dd HH:mm:ss", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX")));
      case TIMESTAMP_NTZ ->
          time(dice, dialect.get("timestampNTZFormat", "yyyy-MM-dd'T'HH:mm:ss.SSSSSS"));
      case INTERVAL ->
          "INTERVAL '%d 03:04:%02d' DAY TO SECOND".formatted(dice.below(400), dice.below(60));
    };
  }

  /** No query has the word "secret", so it can only come from the data. */
  private static String text(Dice dice, Dialect dialect) {
    StringBuilder text = new StringBuilder();
    for (int words = dice.below(5); words > 0; words--) {
      text.append(
          switch (dice.below(4)) {
            case 0 -> dice.pick(dialect.sep(), dialect.quote(), dialect.escape(), "#", "\"");
            case 1 -> dice.pick("caf\u00e9", "\u041c\u0438\u0440", "\u6771\u4eac", "\ud83d\ude80");
            default -> dice.pick("secret", "two words", "NA", "7", "long".repeat(dice.below(20)));
          });
    }
    return text.toString();
  }

  private static String decimal(Dice dice, int whole, int fraction) {
    return dice.pick("", "", "-")
        + dice.digits(whole)
        + (dice.oneIn(4) ? "" : "." + dice.digits(fraction));
  }

  private static String time(Dice dice, String format) {
    return DateTimeFormatter.ofPattern(format, Locale.US)
        .format(
            Instant.ofEpochSecond(1_500_000_000 + dice.signed(32), dice.below(1_000_000_000))
                .atOffset(ZoneOffset.ofHours(dice.below(9) - 4)));
  }
}
