package dev.bellows.kernels.internal.timestamp.reader;

import dev.bellows.kernels.internal.timestamp.Gregorian;
import dev.bellows.kernels.internal.timestamp.TimestampParser;

/** The date as the text has it. A time and a zone beside it have to be valid, and are dropped. */
final class WrittenDate extends TimestampParser {
  private static final long MICROS_PER_DAY =
      Gregorian.SECONDS_PER_DAY * Gregorian.MICROS_PER_SECOND;

  private final TimestampParser wallClock;

  WrittenDate(TimestampParser wallClock) {
    this.wallClock = wallClock;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int outcome = wallClock.run(bytes, from, to);
    return outcome == VALUE ? answer(Math.floorDiv(wallClock.value(), MICROS_PER_DAY)) : outcome;
  }
}
