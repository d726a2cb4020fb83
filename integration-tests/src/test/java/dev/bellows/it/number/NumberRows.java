package dev.bellows.it.number;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** Seeded, well-formed rows for a cast. Many lie at the edge of its range or of a rounding. */
final class NumberRows {
  private static final List<String> BOOLEANS =
      List.of("t", "true", "y", "yes", "1", "f", "false", "n", "no", "0");

  private final SplittableRandom random;
  private final StringBuilder text = new StringBuilder();

  NumberRows(SplittableRandom random) {
    this.random = random;
  }

  String next(NumberCast cast) {
    text.setLength(0);
    switch (cast.type()) {
      case TINYINT -> integer(Byte.SIZE);
      case SMALLINT -> integer(Short.SIZE);
      case INT -> integer(Integer.SIZE);
      case BIGINT -> integer(Long.SIZE);
      case FLOAT -> floatingPoint(true);
      case DOUBLE -> floatingPoint(false);
      case DECIMAL -> decimal(cast.precision(), cast.scale());
      case BOOLEAN -> truth();
    }
    return text.toString();
  }

  private void truth() {
    for (String letter : BOOLEANS.get(random.nextInt(BOOLEANS.size())).split("", -1)) {
      text.append(oneIn(3) ? letter.toUpperCase(Locale.ROOT) : letter);
    }
  }

  private void integer(int bits) {
    sign();
    if (oneIn(4)) {
      BigInteger edge = BigInteger.TWO.pow(oneIn(4) ? bits : bits - 1);
      text.append(edge.add(BigInteger.valueOf(random.nextInt(-2, 3))));
    } else {
      text.append(random.nextLong() >>> random.nextInt(Long.SIZE - bits, Long.SIZE));
    }
    if (oneIn(6)) {
      text.append('.');
      digits(random.nextInt(12));
    }
  }

  private void floatingPoint(boolean isFloat) {
    sign();
    int range = isFloat ? 39 : 310;
    switch (random.nextInt(32)) {
      case 0 -> nearlyHalfway(isFloat);
      case 1, 2, 3 -> text.append(random.nextDouble() * Math.pow(10, random.nextInt(-6, 12)));
      default -> {
        int count = 1 + random.nextInt(oneIn(8) ? 40 : 20);
        int integerDigits = random.nextInt(count + 1);
        number(integerDigits, count - integerDigits);
        if (oneIn(3)) {
          exponent(oneIn(2) ? random.nextInt(-25, 25) : random.nextInt(-range, range));
        }
      }
    }
  }

  /** The point between two neighbours, rounded to some digits. */
  private void nearlyHalfway(boolean isFloat) {
    double value = Math.scalb(1 + random.nextDouble(), random.nextInt(-30, 70));
    double lower = isFloat ? (float) value : value;
    double step = isFloat ? Math.ulp((float) value) : Math.ulp(value);
    BigDecimal halfway = new BigDecimal(lower).add(new BigDecimal(step / 2));
    text.append(halfway.round(new MathContext(random.nextInt(isFloat ? 7 : 15, 24))));
  }

  private void decimal(int precision, int scale) {
    sign();
    int room = precision - scale;
    int exponent = oneIn(5) ? random.nextInt(-40, 41) : 0;
    int integerDigits = Math.max(0, (oneIn(4) ? room : random.nextInt(room + 2)) - exponent);
    int fractionDigits = Math.max(0, oneIn(2) ? scale + random.nextInt(3) : random.nextInt(24));
    number(integerDigits + fractionDigits == 0 ? 1 : integerDigits, fractionDigits);
    if (exponent != 0) {
      exponent(exponent);
    }
  }

  private void number(int integerDigits, int fractionDigits) {
    digits(integerDigits);
    if (fractionDigits > 0 || oneIn(16)) {
      text.append('.');
      digits(fractionDigits);
    }
  }

  /** Random digits. Some runs start or end in zeros, or in nines, which carry when rounded. */
  private void digits(int count) {
    int split = oneIn(3) ? random.nextInt(count + 1) : count;
    boolean repeatsFirst = split < count && oneIn(2);
    char repeated = oneIn(2) ? '0' : '9';
    for (int i = 0; i < count; i++) {
      text.append((i < split) == repeatsFirst ? repeated : (char) ('0' + random.nextInt(10)));
    }
  }

  private void sign() {
    text.append(oneIn(3) ? "-" : oneIn(16) ? "+" : "");
  }

  private void exponent(int exponent) {
    text.append(oneIn(2) ? 'e' : 'E').append(exponent >= 0 && oneIn(2) ? "+" : "").append(exponent);
  }

  private boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }
}
