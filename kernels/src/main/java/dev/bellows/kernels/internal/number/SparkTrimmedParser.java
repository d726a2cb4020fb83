package dev.bellows.kernels.internal.number;

/**
 * A cast that Spark does on the row's bytes, after trimming white space and control characters.
 * Spark 3.4.0 trims white space only, so a value between other control characters is NULL there.
 */
abstract class SparkTrimmedParser extends NumberParser {
  private static final byte DELETE = 0x7F;

  private final boolean trimsControls;

  /**
   * @param trimsControls whether to answer such a row as later releases do, and not to decline it
   */
  SparkTrimmedParser(boolean trimsControls) {
    this.trimsControls = trimsControls;
  }

  @Override
  public final int run(byte[] bytes, int from, int to) {
    int start = from;
    int end = to;
    boolean onlyWhiteSpace = true;
    while (start < end && isBlank(bytes[start])) {
      onlyWhiteSpace &= Character.isWhitespace(bytes[start++]);
    }
    if (start == end) {
      return MALFORMED;
    }
    while (isBlank(bytes[end - 1])) {
      onlyWhiteSpace &= Character.isWhitespace(bytes[--end]);
    }
    int outcome = parse(bytes, start, end);
    return onlyWhiteSpace || trimsControls || outcome == MALFORMED ? outcome : DECLINED;
  }

  /** The outcome of the trimmed row, which is not empty. */
  abstract int parse(byte[] bytes, int from, int to);

  private static boolean isBlank(byte b) {
    return (b & 0xFF) <= ' ' || b == DELETE;
  }
}
