package dev.bellows.kernels.internal.timestamp.cast;

import static dev.bellows.kernels.internal.timestamp.Gregorian.MICROS_PER_SECOND;
import static dev.bellows.kernels.internal.timestamp.Gregorian.NONE;

import dev.bellows.kernels.internal.timestamp.Digits;
import dev.bellows.kernels.internal.timestamp.Gregorian;
import dev.bellows.kernels.internal.timestamp.Iso;
import dev.bellows.kernels.internal.timestamp.zone.ZoneTable;

/**
 * The cast to TIMESTAMP or TIMESTAMP_NTZ.
 *
 * <p>A row that starts like {@code 2021-03-04 05:06:07} is read as words up to its seconds, and any
 * other segment by segment. Both ways end in the same code for the fraction and the zone. Time-only
 * text is declined for TIMESTAMP, because Spark gives it the date on which it reads the row.
 */
public final class TimestampCast extends CastParser {
  private static final int MAX_YEAR_DIGITS = 6;
  private static final long MIN_SECOND = Math.floorDiv(Long.MIN_VALUE, MICROS_PER_SECOND);
  private static final long MAX_SECOND = Long.MAX_VALUE / MICROS_PER_SECOND;

  private final ZoneTable sessionZone;
  private final boolean zoned;

  /** A cast that is not {@code zoned} checks a row's zone and then drops it. */
  public TimestampCast(ZoneTable sessionZone, boolean zoned, boolean trimsControls) {
    super(trimsControls);
    this.sessionZone = sessionZone;
    this.zoned = zoned;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int length = to - from;
    if (length >= Iso.SECONDS_LENGTH && precedesTime(bytes[from + Iso.DATE_LENGTH])) {
      int day = Iso.epochDay(bytes, from);
      int time = Iso.secondOfDay(bytes, from);
      if (day != NONE && time != NONE) {
        long wallSecond = (long) day * Gregorian.SECONDS_PER_DAY + time;
        return afterSeconds(bytes, from + Iso.SECONDS_LENGTH, to, wallSecond);
      }
    }
    return withoutSeconds(bytes, from, to);
  }

  private int withoutSeconds(byte[] bytes, int from, int to) {
    int time = to - from == Iso.DATE_LENGTH ? 0 : NONE;
    if (to - from == Iso.MINUTES_LENGTH && precedesTime(bytes[from + Iso.DATE_LENGTH])) {
      time = Iso.secondOfDayToMinutes(bytes, from);
    }
    int day = time == NONE ? NONE : Iso.epochDay(bytes, from);
    return day == NONE
        ? bySegments(bytes, from, to)
        : inSessionZone((long) day * Gregorian.SECONDS_PER_DAY + time, 0);
  }

  private int bySegments(byte[] bytes, int from, int to) {
    int start = trimStart(bytes, from, to);
    int end = trimEnd(bytes, start, to);
    if (releasesDifferOn(bytes, from, start) || releasesDifferOn(bytes, end, to)) {
      return DECLINED;
    } else if (start == end) {
      return MALFORMED;
    }
    position = start;
    long day = date(bytes, end, MAX_YEAR_DIGITS);
    if (day == Long.MIN_VALUE) {
      return zoned && mayBeTimeOnly(bytes, start, end) ? DECLINED : MALFORMED;
    }
    int hour = 0;
    if (position < end) {
      position++;
      hour = segment(bytes, end, 1, 2);
    }
    int minute = segmentAfter(':', bytes, end, 0);
    int second = segmentAfter(':', bytes, end, 0);
    if ((hour | minute | second) < 0 || !Gregorian.isTime(hour, minute, second)) {
      return MALFORMED;
    }
    return afterSeconds(bytes, position, end, Gregorian.epochSecond(day, hour, minute, second));
  }

  private static boolean mayBeTimeOnly(byte[] bytes, int from, int to) {
    if (bytes[from] == 'T') {
      return from + 1 < to && Digits.isDigit(bytes[from + 1]);
    }
    int hoursEnd = Digits.skip(bytes, from, to);
    return hoursEnd > from && hoursEnd <= from + 2 && hoursEnd < to && bytes[hoursEnd] == ':';
  }

  private int afterSeconds(byte[] bytes, int from, int to, long wallSecond) {
    int at = from;
    int micros = 0;
    if (at < to && bytes[at] == '.') {
      long fraction = Iso.fractionWord(bytes, at, to);
      micros = Iso.micros(fraction);
      at = Iso.fractionEnd(bytes, at, to, fraction);
    }
    if (at == to) {
      return inSessionZone(wallSecond, micros);
    }
    int offset = Iso.offsetOrZulu(bytes, at, to);
    return offset == NONE
        ? inOwnZone(bytes, at, to, wallSecond, micros)
        : instant(zoned ? wallSecond - offset : wallSecond, micros);
  }

  private int inSessionZone(long wallSecond, int micros) {
    return instant(wallSecond - sessionZone.offsetAt(wallSecond), micros);
  }

  private int inOwnZone(byte[] bytes, int from, int to, long wallSecond, int micros) {
    int end = trimEnd(bytes, from, to);
    if (releasesDifferOn(bytes, end, to)) {
      return DECLINED;
    } else if (from == end) {
      return inSessionZone(wallSecond, micros);
    }
    int start = from;
    while ((bytes[start] & 0xFF) <= ' ') {
      start++;
    }
    int offset = ZoneSuffix.offsetAt(bytes, start, end, wallSecond);
    if (offset <= ZoneSuffix.UNSURE) {
      return offset == ZoneSuffix.INVALID ? MALFORMED : DECLINED;
    }
    return instant(zoned ? wallSecond - offset : wallSecond, micros);
  }

  private int instant(long second, int micros) {
    long total = second * MICROS_PER_SECOND + micros;
    if (second > MIN_SECOND && second < MAX_SECOND) {
      return answer(total);
    }
    // In the first and last second of the range, an overflow shows as the wrong sign.
    boolean fits = (second == MIN_SECOND && total < 0) || (second == MAX_SECOND && total > 0);
    return fits ? answer(total) : MALFORMED;
  }
}
