package dev.bellows.arrow;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Answers the rows that number kernels decline, with the JDK's parsers, as Spark does. */
final class JdkNumbers {
  private JdkNumbers() {}

  /** The bits of a double, or null. Kernels never decline Spark's words for infinity and NaN. */
  static @Nullable BigInteger doubleBits(String text) {
    try {
      return BigInteger.valueOf(Double.doubleToRawLongBits(Double.parseDouble(text)));
    } catch (NumberFormatException malformed) {
      return null;
    }
  }

  static @Nullable BigInteger floatBits(String text) {
    try {
      return BigInteger.valueOf(Float.floatToRawIntBits(Float.parseFloat(text)));
    } catch (NumberFormatException malformed) {
      return null;
    }
  }

  /** The unscaled value of a decimal, or null. No exponent makes it compute a huge power of ten. */
  static @Nullable BigInteger unscaled(String text, int precision, int scale) {
    BigDecimal number;
    try {
      number = new BigDecimal(text.trim());
    } catch (NumberFormatException malformed) {
      return null;
    }
    long digits = (long) number.precision() - number.scale() + scale;
    if (number.signum() == 0 || digits < 0) {
      return precision > 0 ? BigInteger.ZERO : null;
    }
    if (digits > precision) {
      return null;
    }
    BigDecimal rounded = number.setScale(scale, RoundingMode.HALF_UP);
    return rounded.precision() > precision ? null : rounded.unscaledValue();
  }
}
