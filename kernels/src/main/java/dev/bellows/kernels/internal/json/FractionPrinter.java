package dev.bellows.kernels.internal.json;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bellows.kernels.internal.number.NumberKernels;
import dev.bellows.kernels.internal.number.NumberParser;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.shape.ValueParser;
import dev.bellows.kernels.internal.text.TextBuffer;
import dev.bellows.kernels.internal.timestamp.Digits;
import java.util.Arrays;

/**
 * Prints a number with a fraction or an exponent as {@link Double#toString} does on this JDK.
 *
 * <p>From 0.001 up to ten million, Java writes no exponent, and no two numbers of up to 15 digits
 * are the same double. Such a number prints as it stands, less its trailing zeros. {@code 12.50}
 * qualifies; {@code 0.0005}, {@code 1e2} and {@code 0.30000000000000004} do not, and the JDK prints
 * them.
 */
final class FractionPrinter {
  private static final int EXACT_DIGITS = 15;
  private static final int MOST_WHOLE_DIGITS = 7;
  private static final byte[] TOO_SMALL = "0.000".getBytes(US_ASCII);

  private final TextBuffer out;
  private final NumberParser doubles = NumberKernels.parser(NumberType.DOUBLE, 0, 0);

  FractionPrinter(TextBuffer out) {
    this.out = out;
  }

  void add(byte[] bytes, int from, int to) {
    int first = bytes[from] == '-' ? from + 1 : from;
    int point = Digits.skip(bytes, first, to);
    if (bytes[point] == '.' && Digits.skip(bytes, point + 1, to) == to) {
      int end = to;
      while (end > point + 2 && bytes[end - 1] == '0') {
        end--;
      }
      if (point - first <= MOST_WHOLE_DIGITS
          && end - first - 1 <= EXACT_DIGITS
          && !isTooSmall(bytes, first, end)) {
        out.add(bytes, from, end);
        return;
      }
    }
    addByTheJdk(bytes, from, to);
  }

  private static boolean isTooSmall(byte[] bytes, int from, int to) {
    int end = from + TOO_SMALL.length;
    return end < to && Arrays.equals(bytes, from, end, TOO_SMALL, 0, TOO_SMALL.length);
  }

  private void addByTheJdk(byte[] bytes, int from, int to) {
    double number =
        doubles.run(bytes, from, to) == ValueParser.VALUE
            ? Double.longBitsToDouble(doubles.value())
            : Double.parseDouble(new String(bytes, from, to - from, US_ASCII));
    if (Double.isInfinite(number)) {
      out.spoil();
    }
    String text = Double.toString(number);
    for (int i = 0; i < text.length(); i++) {
      out.add(text.charAt(i));
    }
  }
}
