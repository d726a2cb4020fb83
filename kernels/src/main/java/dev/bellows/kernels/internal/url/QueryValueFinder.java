package dev.bellows.kernels.internal.url;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.delimited.PlainDelimiter;
import dev.bellows.kernels.internal.shape.Slicer;
import java.util.Arrays;

/** Takes a query as its row. Gives the first value of a key that is plain text, or no piece. */
final class QueryValueFinder extends Slicer {
  private static final PlainDelimiter AMPERSAND = PlainDelimiter.ofAscii('&');

  private final byte[] prefix;

  /**
   * @param prefix the key and its equals sign, with no ampersand
   */
  QueryValueFinder(byte[] prefix, Allowance scratch) {
    super(scratch);
    this.prefix = prefix;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    for (int start = from; to - start >= prefix.length; ) {
      int end = AMPERSAND.find(bytes, start, to);
      int value = start + prefix.length;
      if (bytes[start] == prefix[0]
          && Arrays.equals(bytes, start, value, prefix, 0, prefix.length)) {
        setPiece(0, value - from, end - from);
        return 1;
      }
      start = end + 1;
    }
    return 0;
  }
}
