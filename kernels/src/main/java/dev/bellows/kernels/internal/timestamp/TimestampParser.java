package dev.bellows.kernels.internal.timestamp;

import dev.bellows.kernels.internal.shape.ValueParser;

/** Reads a row as a timestamp, in microseconds, or as a date, in days. */
public abstract class TimestampParser extends ValueParser {
  protected TimestampParser() {}
}
