package dev.bellows.kernels.internal.number;

import static java.nio.charset.StandardCharsets.US_ASCII;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;

/**
 * Lets FastDoubleParser round numbers of many digits, and keeps it from allocating.
 *
 * <p>Its Eisel-Lemire algorithm gives up on a number that is too close to call, or outside the
 * normal doubles. The library then takes the text's {@code subSequence} and has the JDK parse that,
 * which allocates. So it reads the row through a view whose {@code subSequence} is always "NaN",
 * and the caller declines the row.
 */
final class LongNumbers {
  private static final byte[] NO_ROW = {};

  private final View view = new View();

  /** The nearest double, or NaN. The text must be a well-formed decimal number. */
  double parse(byte[] bytes, int from, int to) {
    view.bytes = bytes;
    double nearest = JavaDoubleParser.parseDouble(view, from, to - from);
    view.bytes = NO_ROW; // A worker must not keep a batch's buffer alive.
    return nearest;
  }

  private static final class View implements CharSequence {
    byte[] bytes = NO_ROW;

    @Override
    public int length() {
      return bytes.length;
    }

    @Override
    public char charAt(int index) {
      return (char) (bytes[index] & 0xFF);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return "NaN";
    }

    @Override
    public String toString() {
      return new String(bytes, US_ASCII);
    }
  }
}
