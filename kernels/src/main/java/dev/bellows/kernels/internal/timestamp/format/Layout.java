package dev.bellows.kernels.internal.timestamp.format;

import static dev.bellows.kernels.internal.timestamp.Digits.byteAt;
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
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.OFFSET;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.SECOND;
import static dev.bellows.kernels.internal.timestamp.format.Fields.Index.YEAR;

import dev.bellows.kernels.internal.timestamp.Digits;
import dev.bellows.kernels.internal.timestamp.Gregorian;
import dev.bellows.kernels.internal.timestamp.zone.ZoneTable;
import org.jspecify.annotations.Nullable;

/**
 * Reads a row's fields from the places where the steps found them in another row of its shape.
 *
 * <p>Two rows have one shape if they differ in digits only, like {@code 4-Mar-2021} and {@code
 * 9-Mar-1999}. Steps take the same course through both unless {@link Fields#dependsOnDigits} says
 * otherwise. A layout answers valid rows only, and leaves it to the steps to reject one.
 */
final class Layout {
  /** A field is out of its range. */
  static final long UNREAD = Long.MIN_VALUE;

  private static final int HOUR_FIELDS =
      1 << HOUR | 1 << CLOCK_HOUR | 1 << HALF_DAY_HOUR | 1 << HALF_DAY_CLOCK_HOUR | 1 << HALF_DAY;
  private static final int ONE_OR_TWO_DIGITS = 1 << MONTH | 1 << DAY | 1 << MINUTE | 1 << SECOND;

  private final FourNumbers date;
  private final @Nullable FourNumbers time;
  private final @Nullable FourNumbers offset;

  /** The number that this format writes for hour 0: 0, 12 or 24. */
  private final int clockHours;

  private final int halfDayHours;
  private final int fractionAt;
  private final int fractionDigits;
  private final int offsetSignum;

  /** Null if the offset in the row applies. */
  private final @Nullable ZoneTable zone;

  /** Whether a layout can stand for the steps that read these fields from a valid row. */
  static boolean canDescribe(Fields fields) {
    int hours = fields.present() & HOUR_FIELDS;
    boolean plainHour =
        (hours & ~(1 << HOUR)) == 0
            || hours == 1 << CLOCK_HOUR
            || (hours & ~(1 << HALF_DAY)) == 1 << HALF_DAY_CLOCK_HOUR;
    if (!plainHour || fields.dependsOnDigits() || fields.has(1 << DAY_OF_YEAR)) {
      return false;
    }
    for (int rest = hours | ONE_OR_TWO_DIGITS; rest != 0; rest &= rest - 1) {
      if (fields.width(Integer.numberOfTrailingZeros(rest)) > 2) {
        return false;
      }
    }
    return fields.width(YEAR) <= 2 || fields.width(YEAR) == 4;
  }

  /** Describes the row at {@code from}, of which {@link #canDescribe} holds. */
  Layout(byte[] bytes, int from, Fields fields, @Nullable ZoneTable zone) {
    this.zone = zone;
    clockHours = fields.has(1 << CLOCK_HOUR) ? 24 : fields.has(1 << HALF_DAY_CLOCK_HOUR) ? 12 : 0;
    halfDayHours = 12 * (int) fields.get(HALF_DAY, 0);
    fractionAt = fields.start(NANO) - from;
    fractionDigits = fields.width(NANO);

    FourNumbers.Locator dates = new FourNumbers.Locator(bytes, from);
    long year = fields.get(YEAR, 1970);
    int yearDigits = Math.min(2, fields.width(YEAR));
    int centuryDigits = fields.width(YEAR) - yearDigits;
    dates.add(fields.start(YEAR), centuryDigits, year / 100);
    dates.add(fields.start(YEAR) + centuryDigits, yearDigits, year % 100);
    date = dates.add(fields, MONTH, 1).add(fields, DAY, 1).build();

    int hour = clockHours == 0 ? HOUR : clockHours == 24 ? CLOCK_HOUR : HALF_DAY_CLOCK_HOUR;
    FourNumbers.Locator times = new FourNumbers.Locator(bytes, from);
    times.add(fields, hour, 0).add(fields, MINUTE, 0).add(fields, SECOND, 0);
    time = fields.has(1 << hour | 1 << MINUTE | 1 << SECOND) ? times.build() : null;

    int start = fields.start(OFFSET);
    int width = fields.width(OFFSET);
    long minutes = Math.abs(fields.get(OFFSET, 0)) / 60;
    offsetSignum = width == 0 ? 0 : Digits.signum(bytes[start - 1]);
    offset =
        width == 0
            ? null
            : new FourNumbers.Locator(bytes, from)
                .add(start, 2, minutes / 60)
                .add(start + width - 2, width > 2 ? 2 : 0, minutes % 60)
                .build();
  }

  /** The seconds from the epoch to the row's instant, or {@link #UNREAD}. */
  long second(byte[] bytes, int from) {
    long numbers = date.read(bytes, from);
    int year = byteAt(numbers, 0) * 100 + byteAt(numbers, 2);
    int day = Gregorian.epochDayOrNone(year, byteAt(numbers, 4), byteAt(numbers, 6));
    int secondOfDay = time == null ? 0 : secondOfDay(time.read(bytes, from));
    int ownOffset = offset == null ? 0 : offsetSeconds(offset.read(bytes, from));
    if (day == Gregorian.NONE || (secondOfDay | ownOffset) < 0) {
      return UNREAD;
    }
    long wallSecond = (long) day * Gregorian.SECONDS_PER_DAY + secondOfDay;
    return wallSecond - (zone == null ? offsetSignum * ownOffset : zone.offsetAt(wallSecond));
  }

  /** The row's fraction of a second. Needs {@code to >= 8}. */
  int micros(byte[] bytes, int from, int to) {
    return fractionDigits == 0
        ? 0
        : Digits.micros(Digits.clippedWord(bytes, from + fractionAt, to), fractionDigits);
  }

  private int secondOfDay(long numbers) {
    int hour = byteAt(numbers, 0);
    int minute = byteAt(numbers, 2);
    int second = byteAt(numbers, 4);
    if (clockHours != 0) {
      if (hour == 0 || hour > clockHours) {
        return -1;
      }
      hour = (hour & ((hour - clockHours) >> 31)) + halfDayHours;
    }
    return Gregorian.isTime(hour, minute, second) ? hour * 3600 + minute * 60 + second : -1;
  }

  private static int offsetSeconds(long numbers) {
    return Gregorian.offsetSeconds(byteAt(numbers, 0), byteAt(numbers, 2), 0);
  }
}
