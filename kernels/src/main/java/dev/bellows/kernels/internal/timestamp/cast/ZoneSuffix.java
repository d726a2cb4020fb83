package dev.bellows.kernels.internal.timestamp.cast;

import static dev.bellows.kernels.internal.timestamp.Digits.isSign;
import static dev.bellows.kernels.internal.timestamp.Gregorian.offsetSeconds;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.timestamp.Digits;
import dev.bellows.kernels.internal.timestamp.Gregorian;
import dev.bellows.kernels.internal.timestamp.Iso;
import dev.bellows.kernels.internal.timestamp.zone.Region;
import dev.bellows.kernels.internal.timestamp.zone.RegionIndex;
import java.nio.charset.Charset;
import java.util.List;

/**
 * The zone at the end of a cast's text: what {@code ZoneId.of} accepts with the short ids, and
 * offsets whose hours or last minutes have one digit.
 */
final class ZoneSuffix {
  /** The text is no zone. */
  static final int INVALID = Integer.MIN_VALUE;

  /** Only Spark can tell whether the text is a zone. */
  static final int UNSURE = INVALID + 1;

  /** These never decode a byte above 0x7F to ASCII. */
  private static final boolean CHARSET_IS_KNOWN =
      List.of(UTF_8, US_ASCII, ISO_8859_1).contains(Charset.defaultCharset());

  private ZoneSuffix() {}

  /**
   * The offset in seconds that the zone has at a wall-clock time, {@link #INVALID} or {@link
   * #UNSURE}. The text is trimmed and not empty, and {@code to >= 8}.
   */
  static int offsetAt(byte[] bytes, int from, int to, long wallSecond) {
    if (isSign(bytes[from])) {
      return signedOffset(bytes, from, to);
    }
    Region region = RegionIndex.find(bytes, from, to);
    return region == null ? prefixedOffset(bytes, from, to) : region.table().offsetAt(wallSecond);
  }

  private static int prefixedOffset(byte[] bytes, int from, int to) {
    int sign = from + prefixLength(bytes, from, to);
    if (sign < to && isSign(bytes[sign])) {
      return signedOffset(bytes, sign, to);
    }
    return RegionIndex.isComplete() ? invalid(bytes, from, to) : UNSURE;
  }

  /** The length of a leading {@code UTC}, {@code GMT} or {@code UT}, or 0. */
  private static int prefixLength(byte[] bytes, int from, int to) {
    if (to - from < 3) {
      return 0;
    }
    if (bytes[from] == 'U' && bytes[from + 1] == 'T') {
      return bytes[from + 2] == 'C' ? 3 : 2;
    }
    return bytes[from] == 'G' && bytes[from + 1] == 'M' && bytes[from + 2] == 'T' ? 3 : 0;
  }

  private static int signedOffset(byte[] bytes, int sign, int to) {
    int usual = to - sign == Iso.OFFSET_LENGTH ? Iso.offset(bytes, sign) : Gregorian.NONE;
    if (usual != Gregorian.NONE) {
      return usual;
    }
    int seconds = unsignedOffset(bytes, sign + 1, to);
    return seconds < 0 ? invalid(bytes, sign, to) : Digits.signum(bytes[sign]) * seconds;
  }

  /** Reads {@code hhmm[ss]}, {@code h[h][:m[m]]} or {@code h[h]:mm:ss}; otherwise gives -1. */
  private static int unsignedOffset(byte[] bytes, int from, int to) {
    int hoursEnd = Digits.skip(bytes, from, to);
    if (hoursEnd == to && (to - from == 4 || to - from == 6)) {
      int seconds = to - from == 6 ? Digits.two(bytes, from + 4) : 0;
      return offsetSeconds(Digits.two(bytes, from), Digits.two(bytes, from + 2), seconds);
    }
    int hours = oneOrTwoDigits(bytes, from, hoursEnd);
    if (hoursEnd == to) {
      return offsetSeconds(hours, 0, 0);
    }
    if (bytes[hoursEnd] != ':') {
      return -1;
    }
    if (to - hoursEnd == ":00:00".length() && bytes[hoursEnd + 3] == ':') {
      return offsetSeconds(hours, Digits.two(bytes, hoursEnd + 1), Digits.two(bytes, hoursEnd + 4));
    }
    return offsetSeconds(hours, oneOrTwoDigits(bytes, hoursEnd + 1, to), 0);
  }

  private static int oneOrTwoDigits(byte[] bytes, int from, int to) {
    if (to - from == 1) {
      return Digits.isDigit(bytes[from]) ? bytes[from] - '0' : -1;
    }
    return to - from == 2 ? Digits.two(bytes, from) : -1;
  }

  private static int invalid(byte[] bytes, int from, int to) {
    for (int at = from; !CHARSET_IS_KNOWN && at < to; at++) {
      if (bytes[at] < 0) {
        return UNSURE;
      }
    }
    return INVALID;
  }
}
