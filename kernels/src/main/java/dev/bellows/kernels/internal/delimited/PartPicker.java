package dev.bellows.kernels.internal.delimited;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.text.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * {@code split_part}: always one piece, which is empty if the row has too few.
 *
 * <p>Only that piece has to be valid UTF-8. Java's decoder starts afresh at the first byte of a
 * delimiter, so invalid bytes elsewhere neither hide a delimiter nor change the piece.
 */
final class PartPicker extends Slicer {
  private final @Nullable PlainDelimiter delimiter;
  private final int part;

  /**
   * @param delimiter null for the empty one, with which Spark leaves the row whole and undecoded
   * @param part from 1, or from -1 for the last piece
   */
  PartPicker(@Nullable PlainDelimiter delimiter, int part, Allowance scratch) {
    super(scratch);
    this.delimiter = delimiter;
    this.part = part;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    if (delimiter == null) {
      return answer(0, Math.abs(part) == 1 ? to - from : 0);
    }
    int start =
        part > 0
            ? delimiter.skip(bytes, from, to, part - 1)
            : delimiter.startFromEnd(bytes, from, to, -part);
    if (start == PlainDelimiter.TOO_FEW) {
      return answer(0, 0);
    }
    int end = delimiter.find(bytes, start, to);
    return Utf8.classify(bytes, start, end) == Utf8.INVALID
        ? DECLINED
        : answer(start - from, end - from);
  }

  private int answer(int start, int end) {
    setPiece(0, start, end);
    return 1;
  }
}
