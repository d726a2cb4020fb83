package dev.bellows.kernels.internal.timestamp.format;

import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.CLOCK_HOUR;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.DAY;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.DAY_OF_YEAR;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.HALF_DAY;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.HALF_DAY_CLOCK_HOUR;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.HALF_DAY_HOUR;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.HOUR;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.MINUTE;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.MONTH;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.NANO;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.SECOND;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.YEAR;

import dev.bellows.kernels.internal.timestamp.Gregorian;

/**
 * Makes a wall-clock time of a row's fields. Each must be in range and agree with the others, and
 * missing ones come from 1970-01-01 00:00.
 */
final class FieldResolver {
  /** The fields make no time. */
  static final long INVALID = Long.MIN_VALUE;

  /** Only Spark can tell. */
  static final long UNSURE = INVALID + 1;

  /** Not far beyond it, Spark throws on overflow whatever its mode. */
  private static final int MAX_YEAR = 290_000;

  private static final int HALF_DAY_HOURS = 1 << HALF_DAY_HOUR | 1 << HALF_DAY_CLOCK_HOUR;
  private static final int FULL_DAY_HOURS = 1 << HOUR | 1 << CLOCK_HOUR;
  private static final int OTHER_HOUR_FIELDS = HALF_DAY_HOURS | 1 << CLOCK_HOUR | 1 << HALF_DAY;

  private FieldResolver() {}

  /** Seconds from the epoch, {@link #INVALID} or {@link #UNSURE}. */
  static long wallSecond(Fields fields) {
    long year = fields.get(YEAR, 1970);
    long hour = fields.has(OTHER_HOUR_FIELDS) ? combinedHour(fields) : fields.get(HOUR, 0);
    if (Math.abs(year) > MAX_YEAR || hour == UNSURE) {
      return UNSURE;
    }
    long day =
        fields.has(1 << DAY_OF_YEAR) ? ordinalDate(fields, (int) year) : date(fields, (int) year);
    long minute = fields.get(MINUTE, 0);
    long second = fields.get(SECOND, 0);
    return day != INVALID
            && areSmall(hour | minute | second)
            && Gregorian.isTime((int) hour, (int) minute, (int) second)
        ? Gregorian.epochSecond(day, (int) hour, (int) minute, (int) second)
        : INVALID;
  }

  /** Whether values that are ORed together are all from 0 to 63. */
  private static boolean areSmall(long values) {
    return values >>> 6 == 0;
  }

  private static long date(Fields fields, int year) {
    long month = fields.get(MONTH, 1);
    long day = fields.get(DAY, 1);
    return areSmall(month | day) && Gregorian.isDate(year, (int) month, (int) day)
        ? Gregorian.epochDay(year, (int) month, (int) day)
        : INVALID;
  }

  private static long ordinalDate(Fields fields, int year) {
    long dayOfYear = fields.get(DAY_OF_YEAR, 1);
    if (dayOfYear < 1 || dayOfYear > (Gregorian.isLeap(year) ? 366 : 365)) {
      return INVALID;
    }
    long epochDay = Gregorian.epochDay(year, 1, 1) + dayOfYear - 1;
    int month = 12;
    while (Gregorian.epochDay(year, month, 1) > epochDay) {
      month--;
    }
    long day = epochDay - Gregorian.epochDay(year, month, 1) + 1;
    return fields.get(MONTH, month) == month && fields.get(DAY, day) == day ? epochDay : INVALID;
  }

  private static long combinedHour(Fields fields) {
    long ofDay = hour(fields, HOUR, CLOCK_HOUR, 24);
    long ofHalfDay = hour(fields, HALF_DAY_HOUR, HALF_DAY_CLOCK_HOUR, 12);
    if (!fields.has(FULL_DAY_HOURS)) {
      return ofHalfDay == INVALID ? INVALID : fields.get(HALF_DAY, 0) * 12 + ofHalfDay;
    }
    if (ofDay == INVALID || !fields.has(HALF_DAY_HOURS | 1 << HALF_DAY)) {
      return ofDay;
    }
    boolean agree =
        (!fields.has(HALF_DAY_HOURS) || ofHalfDay == ofDay % 12)
            && fields.get(HALF_DAY, ofDay / 12) == ofDay / 12;
    if (agree) {
      return ofDay;
    }
    // Java skips some of these checks for a time such as HH:ss, which lacks a field in its middle.
    boolean hasGap =
        (fields.has(1 << SECOND) && !fields.has(1 << MINUTE))
            || (fields.has(1 << NANO) && !fields.has(1 << SECOND));
    return hasGap ? UNSURE : INVALID;
  }

  /** The hour that two fields agree on: one counts from 0, the other shows {@code hours} for 0. */
  private static long hour(Fields fields, int plain, int clock, int hours) {
    long onClock = fields.get(clock, hours);
    long fromClock = onClock == hours ? 0 : onClock;
    long hour = fields.get(plain, fromClock);
    boolean valid =
        onClock >= 1 && hour >= 0 && hour < hours && (!fields.has(1 << clock) || hour == fromClock);
    return valid ? hour : INVALID;
  }
}
