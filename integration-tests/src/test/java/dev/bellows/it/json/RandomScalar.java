package dev.bellows.it.json;

import dev.bellows.kernels.internal.schema.FieldType;
import java.math.BigInteger;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** Spells strings, numbers and times. All are <em>plain</em>, unless a method says otherwise. */
final class RandomScalar {
  private static final List<String> PIECES =
      List.of(
          " ",
          "\"",
          "\\",
          "/",
          "\n",
          "\t",
          "\b",
          "\f",
          "\r",
          "\0",
          "\037",
          "\177",
          "'",
          "[",
          "]",
          "{",
          "}",
          ",",
          ":",
          "é",
          "\u0080",
          "Привет",
          "年月",
          "\u2028",
          "\ufeff",
          "\uffff",
          "😀",
          "\udbff\udfff");
  private static final List<String> ODD =
      List.of(
          "-0",
          "-0.0",
          "0e0",
          "-0e-0",
          "1e309",
          "-1E+999",
          "1e-400",
          "4.9e-324",
          "2e23",
          "127",
          "128",
          "255",
          "-129",
          "32768",
          "2147483648",
          "-2147483649",
          "9223372036854775807",
          "9223372036854775808",
          "-9223372036854775808",
          "-9223372036854775809",
          "9223372036855",
          "16777217",
          "1.00000017881393421514957253748434595763683319091796875",
          "3.4028236e38",
          "9007199791611905",
          "1e2147483648",
          "0e999999999",
          "1e-99999",
          "0.5",
          "9.995",
          "07",
          "1.",
          ".5",
          "+1",
          "-",
          "NaN",
          "Infinity",
          "-INF",
          "\"NaN\"",
          "\"+INF\"",
          "\"\"",
          "\"1\"",
          "\"1.5\"",
          "\"1,2.5\"",
          "\"1e2\"",
          "\"-0\"",
          "\" 1\"",
          "\"\\ud83d\"",
          "\"\\ude00x\"",
          "\"\\ud83d\\n\"",
          "\"\\q\"",
          "\"\\'\"",
          "\"\t\"",
          "'x'",
          "True",
          "nul",
          "nulll",
          "\"2020\"",
          "\"2020-02-30\"",
          "\"1582-10-10\"",
          "\"2021-03-14 02:30:00\"",
          "\"12:30\"",
          "\"2020-01-01T00:00:00GMT+01:00\"",
          "\"2020-01-01 00:00:00Z\"",
          "\" 2020-01-01 \"",
          "[]",
          "{}",
          "[null]",
          "[[]]",
          "[1,]",
          "[1,\"x\"]",
          "{\"a\":1,\"a\":2}",
          "{\"A\":1}");

  private final Dice dice;

  RandomScalar(Dice dice) {
    this.dice = dice;
  }

  /** A value that may be malformed, beyond a limit, or read differently by some release. */
  String odd() {
    return switch (dice.below(40)) {
      case 0 -> dice.digits(dice.pick(List.of(310, 399, 400, 401, 1001)));
      case 1 -> "0." + dice.digits(dice.pick(List.of(390, 1001)));
      case 2, 3, 4, 5 -> sign() + dice.digits(dice.between(17, 40));
      case 6, 7, 8, 9, 10, 11 -> number();
      case 12, 13 -> '"' + number() + '"';
      default -> dice.pick(ODD);
    };
  }

  String any() {
    return dice.oneIn(2) ? string() : dice.oneIn(5) ? dice.pick("true", "false") : number();
  }

  String string() {
    StringBuilder text = new StringBuilder();
    for (int pieces = dice.below(5); pieces > 0; pieces--) {
      text.append(
          dice.oneIn(2) ? dice.pick(PIECES) : "x".repeat(dice.below(dice.oneIn(10) ? 150 : 10)));
    }
    // A few are longer than Jackson's buffers.
    int times = dice.oneIn(1_000) ? dice.below(20_000) / (1 + text.length()) : 1;
    return quoted(text.toString().repeat(times), dice.oneIn(6));
  }

  /**
   * @param escapesMore whether some characters are escaped that need not be
   */
  String quoted(String text, boolean escapesMore) {
    StringBuilder out = new StringBuilder("\"");
    for (int character : text.codePoints().toArray()) {
      int named = "\"\\\b\f\n\r\t/".indexOf(character);
      boolean isChosen = escapesMore && dice.oneIn(3);
      if (named >= 0 && isChosen == (character == '/')) {
        out.append('\\').append("\"\\bfnrt/".charAt(named));
      } else if (character < ' ' || isChosen) {
        for (char unit : Character.toChars(character)) {
          String hex = Integer.toHexString(0x10000 | unit).substring(1);
          out.append("\\u").append(dice.oneIn(2) ? hex : hex.toUpperCase(Locale.ROOT));
        }
      } else {
        out.appendCodePoint(character);
      }
    }
    return out.append('"').toString();
  }

  String of(FieldType.Numeric type) {
    return switch (type.type()) {
      case BOOLEAN -> dice.pick("true", "false");
      case TINYINT -> integer(Byte.SIZE);
      case SMALLINT -> integer(Short.SIZE);
      case INT -> integer(Integer.SIZE);
      case BIGINT -> integer(Long.SIZE);
      case FLOAT -> dice.oneIn(3) ? integer(40) : fraction();
      case DOUBLE -> number();
      case DECIMAL -> decimal(type.precision() - type.scale(), type.scale());
    };
  }

  /** A value just inside the type, or just outside. It is not plain. */
  String atTheEdgeOf(FieldType.Numeric type) {
    int wholeDigits = type.precision() - type.scale();
    return switch (type.type()) {
      case BOOLEAN -> dice.pick("falsey", "truee", "tru", "nulll");
      case TINYINT -> nearLimit(Byte.SIZE);
      case SMALLINT -> nearLimit(Short.SIZE);
      case INT -> nearLimit(Integer.SIZE);
      case BIGINT -> nearLimit(Long.SIZE);
      case FLOAT, DOUBLE -> dice.pick("-0", "-0.0", nearLimit(25), nearLimit(54));
      case DECIMAL ->
          sign()
              + dice.pick(
                  "1" + "0".repeat(wholeDigits),
                  (wholeDigits == 0 ? "0" : "9".repeat(wholeDigits))
                      + "."
                      + "9".repeat(type.scale())
                      + dice.pick("4", "5"));
    };
  }

  String of(FieldType.Time type) {
    String format =
        type.format() != null
            ? type.format()
            : switch (type.target()) {
              case DATE -> "yyyy-MM-dd";
              case TIMESTAMP_NTZ -> dice.pick("yyyy-MM-dd'T'HH:mm:ss.SSS", "yyyy-MM-dd HH:mm:ss");
              case TIMESTAMP -> dice.pick("yyyy-MM-dd'T'HH:mm:ss.SSSXXX", "yyyy-MM-dd HH:mm:ss");
            };
    Instant time = Instant.ofEpochSecond(dice.between(100_000_000, 2_000_000_000), 123_000_000);
    return quoted(
        DateTimeFormatter.ofPattern(format, Locale.US).format(time.atZone(type.zone())),
        dice.oneIn(10));
  }

  private String number() {
    return dice.oneIn(3)
        ? dice.oneIn(8) ? sign() + dice.digits(dice.between(20, 45)) : integer(Long.SIZE)
        : fraction();
  }

  private String integer(int bits) {
    return String.valueOf(dice.anyLong() >> (Long.SIZE - dice.between(1, bits)));
  }

  private String nearLimit(int bits) {
    return sign() + BigInteger.TWO.pow(bits - 1).add(BigInteger.valueOf(dice.between(-1, 1)));
  }

  private String fraction() {
    String whole = sign() + (dice.oneIn(3) ? "0" : dice.digits(dice.between(1, 10)));
    String part = "." + zeros() + dice.digits(dice.between(1, dice.oneIn(3) ? 18 : 4)) + zeros();
    String exponent = dice.pick("e", "E", "e+", "e-", "E-0") + dice.below(dice.oneIn(4) ? 290 : 25);
    return whole + dice.pick(part, part, part, ".0", part + exponent, exponent);
  }

  /** It fits, even if it is rounded up. */
  private String decimal(int wholeDigits, int scale) {
    int digits = dice.below(wholeDigits + 1);
    int places = dice.below(digits < wholeDigits ? scale + 3 : scale + 1);
    return sign()
        + (digits == 0 ? "0" : dice.digits(digits))
        + (places == 0 ? "" : "." + dice.digits(places + 1).substring(1));
  }

  private String zeros() {
    return dice.oneIn(3) ? "0".repeat(dice.below(6)) : "";
  }

  private String sign() {
    return dice.oneIn(4) ? "-" : "";
  }
}
