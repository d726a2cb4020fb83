package dev.bellows.kernels.internal.timestamp.format;

import dev.bellows.kernels.internal.timestamp.Gregorian;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.zone.ZoneTable;

/**
 * {@code to_date} with a format: the date in the session's zone at the parsed instant. That is not
 * always the date in the text, which may have another zone or fall in a gap.
 */
final class DateOfTimestamp extends TimestampParser {
  private final TimestampParser timestamps;
  private final ZoneTable offsetsByInstant;

  DateOfTimestamp(TimestampParser timestamps, ZoneTable offsetsByInstant) {
    this.timestamps = timestamps;
    this.offsetsByInstant = offsetsByInstant;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int outcome = timestamps.run(bytes, from, to);
    if (outcome != VALUE) {
      return outcome;
    }
    long second = Math.floorDiv(timestamps.value(), Gregorian.MICROS_PER_SECOND);
    return answer(
        Math.floorDiv(second + offsetsByInstant.offsetAt(second), Gregorian.SECONDS_PER_DAY));
  }
}
