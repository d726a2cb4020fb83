package dev.bellows.kernels.internal.url;

import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.delimited.PlainDelimiter;

/**
 * Reads the authority of a well-formed URL as {@code [user@]host[:port]}.
 *
 * <p>{@code a-1.example.org}, {@code 10.0.0.1:80} and {@code me@localhost:} qualify. {@code
 * a_b.org}, {@code bücher.de}, {@code example.123} and {@code host:http} do not, and {@link
 * java.net.URI} gives them neither a host nor user info.
 */
final class Server {
  private static final PlainDelimiter AT_SIGN = PlainDelimiter.ofAscii('@');
  private static final int NO_HOST = -1;
  private static final int LAST_BYTE_SHIFT = Long.SIZE - Byte.SIZE;
  private static final long FIRST_BYTE_MARK = 0x80;

  /** After the {@code @}, or else the authority's start. */
  int hostStart;

  int hostEnd;

  /** Whether the authority {@code bytes[from, to)} qualifies. */
  boolean read(byte[] bytes, int from, int to) {
    hostStart = from;
    hostEnd = skipLabels(bytes, from, to);
    if (hostEnd != to) {
      int atSign = AT_SIGN.find(bytes, from, to);
      if (atSign < to) {
        hostStart = atSign + 1;
        hostEnd = skipLabels(bytes, hostStart, to);
      }
    }
    return hostEnd > hostStart
        && (hostEnd == to || (bytes[hostEnd] == ':' && isPort(bytes, hostEnd + 1, to)))
        && (endsAsName(bytes, hostStart, hostEnd) || isIpv4(bytes, hostStart, hostEnd));
  }

  /**
   * The end of a run of letters, digits, dots and dashes, or {@link #NO_HOST} if a label is empty,
   * starts with a dash, or has a dash before its dot.
   */
  private static int skipLabels(byte[] bytes, int from, int to) {
    // The marks of the byte before each word. The first label starts as if after a dot.
    long dotBefore = FIRST_BYTE_MARK;
    long dashBefore = 0;
    for (int at = from; at < to; at += Long.BYTES) {
      long word = Words.getPadded(bytes, at);
      long dots = UrlBytes.mark(word, '.');
      long dashes = UrlBytes.mark(word, '-');
      long others = Words.TOP_BITS ^ (dots | dashes | UrlBytes.markLettersAndDigits(word));
      long afterDots = dots << Byte.SIZE | dotBefore;
      long afterDashes = dashes << Byte.SIZE | dashBefore;
      long faults = (afterDots & (dots | dashes)) | (afterDashes & dots);
      if ((others | faults) != 0) {
        int stop = at + Words.firstMarked(others | faults);
        boolean isFault = Words.firstMarked(faults) < Words.firstMarked(others);
        return stop >= to ? to : isFault ? NO_HOST : stop;
      }
      dotBefore = dots >>> LAST_BYTE_SHIFT;
      dashBefore = dashes >>> LAST_BYTE_SHIFT;
    }
    return to;
  }

  /** The last label ends in no dash, and starts with a letter unless it is the only one. */
  private static boolean endsAsName(byte[] bytes, int from, int to) {
    // A name may end in a dot.
    int label = to - 1;
    while (label > from && bytes[label - 1] != '.') {
      label--;
    }
    return bytes[to - 1] != '-' && (label == from || UrlBytes.isLetter(bytes[label]));
  }

  /** Whether labels that are not empty are four numbers up to 255. Leading zeros are allowed. */
  private static boolean isIpv4(byte[] bytes, int from, int to) {
    int dots = 0;
    int number = 0;
    for (int at = from; at < to; at++) {
      if (bytes[at] == '.') {
        dots++;
        number = 0;
        continue;
      }
      number = 10 * number + bytes[at] - '0';
      if (!UrlBytes.isDigit(bytes[at]) || number > 255) {
        return false;
      }
    }
    return dots == 3 && bytes[to - 1] != '.';
  }

  /** A port is empty, or digits that fit an {@code int}. */
  private static boolean isPort(byte[] bytes, int from, int to) {
    long port = 0;
    for (int at = from; at < to; at++) {
      port = 10 * port + bytes[at] - '0';
      if (!UrlBytes.isDigit(bytes[at]) || port > Integer.MAX_VALUE) {
        return false;
      }
    }
    return true;
  }
}
