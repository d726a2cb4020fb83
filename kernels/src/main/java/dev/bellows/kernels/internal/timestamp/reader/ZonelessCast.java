package dev.bellows.kernels.internal.timestamp.reader;

import dev.bellows.kernels.internal.timestamp.Digits;
import dev.bellows.kernels.internal.timestamp.TimestampParser;

/** The cast to TIMESTAMP_NTZ, for text that certainly names no zone. Other text is declined. */
final class ZonelessCast extends TimestampParser {
  private final TimestampParser cast;

  ZonelessCast(TimestampParser cast) {
    this.cast = cast;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int outcome = cast.run(bytes, from, to);
    if (outcome != VALUE) {
      return outcome;
    }
    return mayNameZone(bytes, from, to) ? DECLINED : answer(cast.value());
  }

  /** A zone follows the seconds, and so the first colon, and it has a letter or a sign in it. */
  private static boolean mayNameZone(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && bytes[at] != ':') {
      at++;
    }
    while (at < to && (Digits.isDigit(bytes[at]) || bytes[at] == ':' || bytes[at] == '.')) {
      at++;
    }
    return at < to;
  }
}
