package dev.bellows.kernels.internal.timestamp.format;

import dev.bellows.analyzer.internal.datetime.Field;
import dev.bellows.kernels.internal.timestamp.Digits;

/** The digits of a fraction of a second. */
final class FractionStep extends Step {
  private static final int[] NANOS_OF_LAST_DIGIT = {
    0, 100_000_000, 10_000_000, 1_000_000, 100_000, 10_000, 1_000, 100, 10, 1
  };

  private final int maxDigits;

  FractionStep(int maxDigits) {
    this.maxDigits = maxDigits;
  }

  @Override
  int read(byte[] bytes, int from, int to, Fields fields) {
    int limit = from + Math.min(to - from, maxDigits);
    long value = 0;
    int end = from;
    while (end < limit && Digits.isDigit(bytes[end])) {
      value = value * 10 + bytes[end++] - '0';
    }
    return end == from
        ? ABSENT
        : fields.set(Field.NANO, value * NANOS_OF_LAST_DIGIT[end - from], from, end);
  }
}
