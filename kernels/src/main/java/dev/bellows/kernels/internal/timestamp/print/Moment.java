package dev.bellows.kernels.internal.timestamp.print;

import dev.bellows.kernels.internal.timestamp.Gregorian;
import java.util.Set;

/** The numbers of the row that is being printed, one for each {@link Slot} that is in use. */
final class Moment {
  // The slots' indexes as constants, which an ordinal is not to the JIT compiler.
  private static final int YEAR = Slot.YEAR.index();
  private static final int MONTH = Slot.MONTH.index();
  private static final int DAY = Slot.DAY.index();
  private static final int HOUR = Slot.HOUR.index();
  private static final int MINUTE = Slot.MINUTE.index();
  private static final int SECOND = Slot.SECOND.index();
  private static final int ERA = Slot.ERA.index();
  private static final int DAY_OF_YEAR = Slot.DAY_OF_YEAR.index();
  private static final int DAY_OF_WEEK = Slot.DAY_OF_WEEK.index();
  private static final int FRACTION_HIGH = Slot.FRACTION_HIGH.index();
  private static final int FRACTION_MIDDLE = Slot.FRACTION_MIDDLE.index();
  private static final int FRACTION_LOW = Slot.FRACTION_LOW.index();
  private static final int ZONE_STATE = Slot.ZONE_STATE.index();

  private static final int EPOCH_DAYS_AFTER_MONDAY = 3;

  private final int[] values = new int[Slot.values().length];
  private final boolean needsMoreOfDate;
  private final boolean needsTime;
  private final boolean needsFraction;

  Moment(Set<Slot> used) {
    needsMoreOfDate =
        used.contains(Slot.ERA)
            || used.contains(Slot.DAY_OF_YEAR)
            || used.contains(Slot.DAY_OF_WEEK);
    needsTime =
        used.contains(Slot.HOUR) || used.contains(Slot.MINUTE) || used.contains(Slot.SECOND);
    needsFraction = used.contains(Slot.FRACTION_HIGH);
  }

  /** The number in the slot that has this {@link Slot#index()}. */
  int get(int slot) {
    return values[slot];
  }

  /** Sets the date and the time, from a wall clock's seconds since the epoch. */
  void set(long wallSecond, int microOfSecond) {
    long epochDay = Math.floorDiv(wallSecond, (long) Gregorian.SECONDS_PER_DAY);
    setDate(epochDay);
    if (needsTime) {
      int seconds = (int) (wallSecond - epochDay * Gregorian.SECONDS_PER_DAY);
      int minutes = seconds / 60;
      int hours = seconds / 3600;
      values[HOUR] = hours;
      values[MINUTE] = minutes - hours * 60;
      values[SECOND] = seconds - minutes * 60;
    }
    if (needsFraction) {
      values[FRACTION_HIGH] = microOfSecond / 10_000;
      values[FRACTION_MIDDLE] = microOfSecond / 100 % 100;
      values[FRACTION_LOW] = microOfSecond % 100;
    }
  }

  void setDate(long epochDay) {
    long date = Gregorian.dateOf(epochDay);
    int year = Gregorian.yearOf(date);
    values[YEAR] = year - YearText.FIRST_LISTED;
    values[MONTH] = Gregorian.monthOf(date);
    values[DAY] = Gregorian.dayOf(date);
    if (needsMoreOfDate) {
      values[ERA] = year < 1 ? 0 : 1;
      values[DAY_OF_YEAR] = (int) (epochDay - Gregorian.epochDay(year, 1, 0));
      values[DAY_OF_WEEK] = Math.floorMod(epochDay + EPOCH_DAYS_AFTER_MONDAY, 7) + 1;
    }
  }

  void setZoneState(int state) {
    values[ZONE_STATE] = state;
  }
}
