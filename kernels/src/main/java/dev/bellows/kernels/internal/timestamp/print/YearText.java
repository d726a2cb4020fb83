package dev.bellows.kernels.internal.timestamp.print;

import dev.bellows.analyzer.internal.datetime.Element.Numeral;
import dev.bellows.analyzer.internal.datetime.Element.Sign;
import dev.bellows.analyzer.internal.datetime.Field;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A run of the letter {@code y}, for any year. */
final class YearText {
  /** A {@link Piece} lists {@link #LISTED} years from this one. */
  static final int FIRST_LISTED = 1900;

  static final int LISTED = 256;

  /** A sign and the seven digits of the last DATE. */
  static final int MAX_LENGTH = 8;

  private final int minDigits;
  private final boolean ofEra;
  private final boolean lastTwoDigits;
  private final boolean plusIfWide;

  YearText(Numeral year) {
    minDigits = year.minDigits();
    ofEra = year.field() == Field.YEAR_OF_ERA;
    lastTwoDigits = year.maxDigits() == 2;
    plusIfWide = year.sign() == Sign.PLUS_IF_WIDE;
  }

  /** The text of each listed year. */
  List<byte[]> listed() {
    byte[] text = new byte[MAX_LENGTH];
    return IntStream.range(FIRST_LISTED, FIRST_LISTED + LISTED)
        .mapToObj(year -> Arrays.copyOf(text, write(year, text, 0)))
        .toList();
  }

  /** Returns the index after the text. */
  int write(int year, byte[] out, int at) {
    int shown = ofEra && year < 1 ? 1 - year : year;
    int magnitude = lastTwoDigits ? Math.abs(shown) % 100 : Math.abs(shown);
    int digits = 1;
    for (int power = 10; power <= magnitude; power *= 10) {
      digits++;
    }
    int start = at;
    if (shown < 0 && !lastTwoDigits) {
      out[start++] = '-';
    } else if (plusIfWide && digits > minDigits) {
      out[start++] = '+';
    }
    int end = start + Math.max(digits, minDigits);
    for (int i = end - 1; i >= start; i--) {
      out[i] = (byte) ('0' + magnitude % 10);
      magnitude /= 10;
    }
    return end;
  }
}
