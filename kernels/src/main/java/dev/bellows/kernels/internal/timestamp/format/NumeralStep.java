package dev.bellows.kernels.internal.timestamp.format;

import dev.bellows.analyzer.internal.datetime.Element.Numeral;
import dev.bellows.analyzer.internal.datetime.Element.Sign;
import dev.bellows.kernels.internal.timestamp.Digits;

/** A decimal number. Its range is checked only once the whole row is read, as in Java. */
final class NumeralStep extends Step {
  private static final int DIGITS_OF_A_LONG = 18;

  private final Numeral numeral;

  NumeralStep(Numeral numeral) {
    this.numeral = numeral;
  }

  @Override
  int read(byte[] bytes, int from, int to, Fields fields) {
    int signum = from < to && Digits.isSign(bytes[from]) ? Digits.signum(bytes[from]) : 0;
    int start = signum == 0 ? from : from + 1;
    int limit = start + Math.min(to - start, numeral.maxDigits() + numeral.reserved());
    long value = 0;
    int end = start;
    while (end < limit && Digits.isDigit(bytes[end])) {
      value = value * 10 + bytes[end++] - '0';
    }
    if (end - start < numeral.minDigits()) {
      return ABSENT;
    }
    if (numeral.reserved() > 0) {
      end = Math.max(start + numeral.minDigits(), end - numeral.reserved());
      value = Digits.value(bytes, start, end);
    }
    if (end - start > DIGITS_OF_A_LONG) {
      return UNSURE;
    }
    if (signum < 0) {
      fields.markDependenceOnDigits();
    }
    return allows(signum, end - start, value)
        ? fields.set(numeral.field(), signum < 0 ? -value : value + numeral.base(), start, end)
        : ABSENT;
  }

  private boolean allows(int signum, int digits, long value) {
    if (signum < 0) {
      return numeral.sign() != Sign.NONE && value != 0;
    }
    boolean needsPlus = numeral.sign() == Sign.PLUS_IF_WIDE && digits > numeral.minDigits();
    return needsPlus == (signum > 0);
  }
}
