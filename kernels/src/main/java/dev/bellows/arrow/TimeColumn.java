package dev.bellows.arrow;

import dev.bellows.kernels.internal.timestamp.print.TimeType;
import java.util.Objects;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.DateDayVector;
import org.apache.arrow.vector.TimeStampMicroTZVector;
import org.apache.arrow.vector.TimeStampMicroVector;

/** Rows of a vector of timestamps or dates. It copies nothing and owns no buffer. */
public final class TimeColumn {
  final BaseFixedWidthVector times;
  final TimeType type;
  final int from;
  final int length;

  private TimeColumn(BaseFixedWidthVector times, TimeType type, int from, int length) {
    this.times = times;
    this.type = type;
    this.from = from;
    this.length = length;
  }

  /** Instants, as Spark's TIMESTAMP. The vector's own zone is only a label. */
  public static TimeColumn of(TimeStampMicroTZVector instants) {
    return whole(instants, TimeType.TIMESTAMP);
  }

  /** Wall-clock times, as Spark's TIMESTAMP_NTZ. */
  public static TimeColumn of(TimeStampMicroVector wallTimes) {
    return whole(wallTimes, TimeType.TIMESTAMP_NTZ);
  }

  /** Dates, as Spark's DATE. */
  public static TimeColumn of(DateDayVector dates) {
    return whole(dates, TimeType.DATE);
  }

  /**
   * Seconds from the epoch, as {@code from_unixtime} takes them. As there, a number whose
   * microseconds overflow a {@code long} wraps around.
   */
  public static TimeColumn ofUnixSeconds(BigIntVector seconds) {
    return whole(seconds, TimeType.UNIX_SECONDS);
  }

  /**
   * {@code length} of this column's rows. Row {@code from} becomes row 0 of an output.
   *
   * @throws IndexOutOfBoundsException if the column lacks any of them
   */
  public TimeColumn slice(int from, int length) {
    Objects.checkFromIndexSize(from, length, this.length);
    return new TimeColumn(times, type, this.from + from, length);
  }

  private static TimeColumn whole(BaseFixedWidthVector times, TimeType type) {
    return new TimeColumn(times, type, 0, times.getValueCount());
  }
}
