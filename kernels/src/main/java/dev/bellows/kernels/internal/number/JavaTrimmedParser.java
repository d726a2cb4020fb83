package dev.bellows.kernels.internal.number;

/** A cast that Spark hands to the JDK, after trimming the row as {@link String#trim} does. */
abstract class JavaTrimmedParser extends NumberParser {
  /** Numbers of more digits are declined. The largest double has 309 before its point. */
  static final int MAX_DIGITS = 400;

  @Override
  public final int run(byte[] bytes, int from, int to) {
    int start = from;
    int end = to;
    while (start < end && isBlank(bytes[start])) {
      start++;
    }
    if (start == end) {
      return MALFORMED;
    }
    while (isBlank(bytes[end - 1])) {
      end--;
    }
    return parse(bytes, start, end);
  }

  /** The outcome of the trimmed row, which is not empty. */
  abstract int parse(byte[] bytes, int from, int to);

  private static boolean isBlank(byte b) {
    return (b & 0xFF) <= ' ';
  }
}
