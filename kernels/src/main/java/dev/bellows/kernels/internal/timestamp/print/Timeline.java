package dev.bellows.kernels.internal.timestamp.print;

import dev.bellows.kernels.internal.timestamp.Gregorian;
import dev.bellows.kernels.internal.timestamp.zone.ZoneTable;
import java.time.ZoneId;

/** Finds the instant that a value stands for, as Spark's cast to TIMESTAMP does, and its offset. */
final class Timeline {
  /** The value is left to Spark. */
  static final long NONE = Long.MIN_VALUE;

  /** The microseconds of every second that is nearer to the epoch fit a {@code long}. */
  private static final long SECONDS_LIMIT = Long.MAX_VALUE / Gregorian.MICROS_PER_SECOND;

  private final TimeType type;
  private final boolean hasMicros;
  private final ZoneTable byInstant;
  private final ZoneTable byWallClock;

  Timeline(TimeType type, ZoneId zone) {
    this.type = type;
    hasMicros = type == TimeType.TIMESTAMP || type == TimeType.TIMESTAMP_NTZ;
    byInstant = ZoneTable.byInstant(zone);
    boolean isWallClock = type == TimeType.DATE || type == TimeType.TIMESTAMP_NTZ;
    byWallClock = isWallClock ? ZoneTable.of(zone) : ZoneTable.UTC;
  }

  /** The instant's second from the epoch, or {@link #NONE}. */
  long epochSecond(long value) {
    // A switch would first look the constant up in an array.
    if (type == TimeType.TIMESTAMP) {
      return Math.floorDiv(value, Gregorian.MICROS_PER_SECOND);
    }
    if (type == TimeType.UNIX_SECONDS) {
      return withinLimit(value);
    }
    if (type == TimeType.DATE) {
      return value == (int) value ? startOfDay(value) : NONE;
    }
    long wallSecond = Math.floorDiv(value, Gregorian.MICROS_PER_SECOND);
    return withinLimit(wallSecond - byWallClock.offsetAt(wallSecond));
  }

  int microOfSecond(long value) {
    return hasMicros ? (int) Math.floorMod(value, Gregorian.MICROS_PER_SECOND) : 0;
  }

  int offsetAt(long epochSecond) {
    return byInstant.offsetAt(epochSecond);
  }

  /**
   * A day whose midnight falls in a gap starts when the gap ends, whereas the table moves a time
   * forward by the gap's length. The two agree unless the gap began before midnight, and then the
   * table's offset has ended more than a second before the result.
   */
  private long startOfDay(long epochDay) {
    long midnight = epochDay * Gregorian.SECONDS_PER_DAY;
    int offset = byWallClock.offsetAt(midnight);
    long second = midnight - offset;
    return offsetAt(second) == offset || offsetAt(second - 1) == offset
        ? withinLimit(second)
        : NONE;
  }

  private static long withinLimit(long second) {
    return second > -SECONDS_LIMIT && second < SECONDS_LIMIT ? second : NONE;
  }
}
