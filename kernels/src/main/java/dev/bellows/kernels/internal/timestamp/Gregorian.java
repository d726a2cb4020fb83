package dev.bellows.kernels.internal.timestamp;

/** The proleptic Gregorian calendar, with a year 0, for years of up to seven digits. */
public final class Gregorian {
  public static final int SECONDS_PER_DAY = 86_400;
  public static final long MICROS_PER_SECOND = 1_000_000;
  public static final int MAX_OFFSET = 18 * 3600;

  /** No date, time or segment is there. */
  public static final int NONE = Integer.MIN_VALUE;

  /** After 400 years, dates and their days of the week repeat. */
  public static final int CYCLE_YEARS = 400;

  public static final long CYCLE_DAYS = 146_097;

  /** Whole cycles that make every year positive. */
  private static final int CYCLES_OF_BIAS = 25_001;

  private static final long EPOCH_FROM_BIASED_MARCH = CYCLES_OF_BIAS * CYCLE_DAYS + 719_468;
  private static final byte[] MONTH_LENGTHS = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  private static final short[] DAYS_FROM_MARCH = {
    0, 306, 337, 0, 31, 61, 92, 122, 153, 184, 214, 245, 275
  };

  private static final int FIRST_LISTED_YEAR = 1900;

  /** For 256 years of 16 slots each: the epoch day before a month, above 5 bits for its length. */
  private static final int[] LISTED_MONTHS = listMonths();

  /** For each day from 1 March: 1 if it is in the next year, 4 bits of month and 5 of day. */
  private static final short[] DATES_FROM_MARCH = listDatesFromMarch();

  private Gregorian() {}

  /** The epoch day of a date in the years 0 to 9999, or {@link #NONE} if there is no such date. */
  public static int epochDayOrNone(int year, int month, int day) {
    int listedYear = year - FIRST_LISTED_YEAR;
    if (((listedYear >>> 8) | (month >>> 4)) != 0) {
      return isDate(year, month, day) ? (int) epochDay(year, month, day) : NONE;
    }
    int listed = LISTED_MONTHS[((listedYear << 4) | month) & (LISTED_MONTHS.length - 1)];
    return day >= 1 && day <= (listed & 31) ? (listed >> 5) + day : NONE;
  }

  private static int[] listMonths() {
    int[] months = new int[256 << 4];
    for (int i = 0; i < months.length; i++) {
      int year = FIRST_LISTED_YEAR + (i >> 4);
      int month = i & 15;
      if (isDate(year, month, 1)) {
        int length = month == 2 && isLeap(year) ? 29 : MONTH_LENGTHS[month];
        months[i] = ((int) epochDay(year, month, 0) << 5) | length;
      }
    }
    return months;
  }

  /** The seconds of an offset from UTC, or -1 if a part is negative or too large. */
  public static int offsetSeconds(int hours, int minutes, int seconds) {
    int total = hours * 3600 + minutes * 60 + seconds;
    int outOfRange =
        hours | minutes | seconds | (59 - minutes) | (59 - seconds) | (MAX_OFFSET - total);
    return outOfRange < 0 ? -1 : total;
  }

  /** Whether the date exists. The month must not be negative. */
  public static boolean isDate(int year, int month, int day) {
    return month <= 12
        && day >= 1
        && (day <= MONTH_LENGTHS[month] || (day == 29 && month == 2 && isLeap(year)));
  }

  public static boolean isLeap(int year) {
    return (year & 3) == 0 && (year % 100 != 0 || year % 400 == 0);
  }

  /** Whether the time exists. No field may be negative. */
  public static boolean isTime(int hour, int minute, int second) {
    return ((23 - hour) | (59 - minute) | (59 - second)) >= 0;
  }

  /** Counts in years that start in March, so that a leap day is the last of its year. */
  public static long epochDay(int year, int month, int day) {
    int years = year + CYCLES_OF_BIAS * CYCLE_YEARS + ((month - 3) >> 31);
    int centuries = years / 100;
    long daysBeforeYear = ((years * 1461L) >> 2) - centuries + (centuries >> 2);
    return daysBeforeYear + DAYS_FROM_MARCH[month] + day - 1 - EPOCH_FROM_BIASED_MARCH;
  }

  /**
   * The date of an epoch day, for {@link #yearOf}, {@link #monthOf} and {@link #dayOf}. Counted
   * from March and in quarters of a day, all centuries are equally long, and so are a century's
   * years.
   */
  public static long dateOf(long epochDay) {
    long quarterDays = 4 * (epochDay + EPOCH_FROM_BIASED_MARCH) + 3;
    long centuries = quarterDays / CYCLE_DAYS;
    int quarterDaysOfCentury = (int) (quarterDays - centuries * CYCLE_DAYS) | 3;
    int yearOfCentury = quarterDaysOfCentury / 1461;
    int daysFromMarch = (quarterDaysOfCentury - yearOfCentury * 1461) >> 2;
    long yearOfMarch = centuries * 100 + yearOfCentury - CYCLES_OF_BIAS * CYCLE_YEARS;
    return (yearOfMarch << 9) + DATES_FROM_MARCH[daysFromMarch];
  }

  public static int yearOf(long date) {
    return (int) (date >> 9);
  }

  public static int monthOf(long date) {
    return (int) (date >> 5) & 15;
  }

  public static int dayOf(long date) {
    return (int) date & 31;
  }

  private static short[] listDatesFromMarch() {
    short[] dates = new short[366];
    for (int month = 1; month <= 12; month++) {
      for (int day = 1; isDate(0, month, day); day++) {
        int laterYears = month < 3 ? 1 : 0;
        dates[DAYS_FROM_MARCH[month] + day - 1] = (short) (laterYears << 9 | month << 5 | day);
      }
    }
    return dates;
  }

  public static long epochSecond(long epochDay, int hour, int minute, int second) {
    return epochDay * SECONDS_PER_DAY + (hour * 3600 + minute * 60 + second);
  }
}
