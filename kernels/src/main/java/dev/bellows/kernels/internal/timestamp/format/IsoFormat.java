package dev.bellows.kernels.internal.timestamp.format;

import static dev.bellows.kernels.internal.timestamp.Gregorian.NONE;

import dev.bellows.kernels.internal.timestamp.Gregorian;
import dev.bellows.kernels.internal.timestamp.Iso;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.zone.ZoneTable;

/**
 * Reads the valid rows of a format in the ISO order as the cast does, and hands any other row on.
 * The fields stand at constant places, which is two to three times as fast as a {@link Layout}.
 *
 * <p>{@code yyyy-MM-dd} qualifies, and so does that with {@code HH:mm:ss}, then perhaps a fraction,
 * then perhaps {@code XXX} or {@code 'Z'}. {@code yyyy/MM/dd} does not.
 */
final class IsoFormat extends TimestampParser {
  private final TimestampParser general;
  private final ZoneTable sessionZone;
  private final boolean zoned;

  // Copied from the shape, which saves a load on each row.
  private final byte gap;
  private final byte point;
  private final int maxFractionDigits;
  private final boolean endsInOffset;
  private final boolean endsInLiteral;

  IsoFormat(IsoShape shape, TimestampParser general, ZoneTable sessionZone, boolean zoned) {
    this.general = general;
    this.sessionZone = sessionZone;
    this.zoned = zoned;
    gap = shape.gap();
    point = shape.point();
    maxFractionDigits = shape.maxFractionDigits();
    endsInOffset = shape.endsInOffset();
    endsInLiteral = shape.endsInLiteral();
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    if (gap == 0 ? readDate(bytes, from, to) : readTimestamp(bytes, from, to)) {
      return VALUE;
    }
    int outcome = general.run(bytes, from, to);
    return outcome == VALUE ? answer(general.value()) : outcome;
  }

  private boolean readDate(byte[] bytes, int from, int to) {
    int day = to - from == Iso.DATE_LENGTH ? Iso.epochDay(bytes, from) : NONE;
    long wallSecond = (long) day * Gregorian.SECONDS_PER_DAY;
    return day != NONE && accept(wallSecond - sessionZone.offsetAt(wallSecond), 0);
  }

  private boolean readTimestamp(byte[] bytes, int from, int to) {
    if (to - from < Iso.SECONDS_LENGTH || bytes[from + Iso.DATE_LENGTH] != gap) {
      return false;
    }
    int day = Iso.epochDay(bytes, from);
    int time = Iso.secondOfDay(bytes, from);
    if (day == NONE || time == NONE) {
      return false;
    }
    int at = from + Iso.SECONDS_LENGTH;
    int micros = 0;
    if (point != 0) {
      if (at == to || bytes[at] != point) {
        return false;
      }
      long fraction = Iso.fractionWord(bytes, at, to);
      int end = Iso.fractionEnd(bytes, at, to, fraction);
      if (end == at + 1 || end > at + 1 + maxFractionDigits) {
        return false;
      }
      micros = Iso.micros(fraction);
      at = end;
    }
    return readEnd(bytes, at, to, (long) day * Gregorian.SECONDS_PER_DAY + time, micros);
  }

  private boolean readEnd(byte[] bytes, int at, int to, long wallSecond, int micros) {
    if (!endsInOffset) {
      return (endsInLiteral ? Iso.isZulu(bytes, at, to) : at == to)
          && accept(wallSecond - sessionZone.offsetAt(wallSecond), micros);
    }
    int offset = Iso.offsetOrZulu(bytes, at, to);
    return offset != NONE && accept(zoned ? wallSecond - offset : wallSecond, micros);
  }

  private boolean accept(long second, int micros) {
    return answer(second * Gregorian.MICROS_PER_SECOND + micros) == VALUE;
  }
}
