package dev.bellows.kernels.internal.timestamp.cast;

import dev.bellows.kernels.internal.timestamp.Gregorian;
import dev.bellows.kernels.internal.timestamp.Iso;

/** The cast to DATE. It ignores whatever follows a full date and a space or a {@code T}. */
public final class DateCast extends CastParser {
  private static final int MAX_YEAR_DIGITS = 7;

  public DateCast(boolean trimsControls) {
    super(trimsControls);
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int length = to - from;
    if (length == Iso.DATE_LENGTH
        || (length > Iso.DATE_LENGTH && precedesTime(bytes[from + Iso.DATE_LENGTH]))) {
      int day = Iso.epochDay(bytes, from);
      if (day != Gregorian.NONE) {
        return answer(day);
      }
    }
    return bySegments(bytes, from, to);
  }

  private int bySegments(byte[] bytes, int from, int to) {
    position = trimStart(bytes, from, to);
    int end = trimEnd(bytes, position, to);
    if (releasesDifferOn(bytes, from, position) || releasesDifferOn(bytes, end, to)) {
      return DECLINED;
    } else if (position == to) {
      return MALFORMED;
    }
    long day = date(bytes, end, MAX_YEAR_DIGITS);
    return day == (int) day ? answer(day) : MALFORMED;
  }
}
