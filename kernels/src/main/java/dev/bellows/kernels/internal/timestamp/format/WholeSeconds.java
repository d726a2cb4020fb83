package dev.bellows.kernels.internal.timestamp.format;

import dev.bellows.kernels.internal.timestamp.TimestampParser;

/** Gives a timestamp in seconds, as {@code unix_timestamp} does. */
public final class WholeSeconds extends TimestampParser {
  private static final long MICROS_PER_SECOND = 1_000_000;

  private final TimestampParser micros;

  public WholeSeconds(TimestampParser micros) {
    this.micros = micros;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int outcome = micros.run(bytes, from, to);
    return outcome == VALUE ? answer(micros.value() / MICROS_PER_SECOND) : outcome;
  }

  @Override
  public void shrink() {
    micros.shrink();
  }
}
