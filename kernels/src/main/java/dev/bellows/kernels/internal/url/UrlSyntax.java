package dev.bellows.kernels.internal.url;

import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.delimited.PlainDelimiter;
import dev.bellows.kernels.internal.text.Utf8;

/**
 * Says whether {@link java.net.URI} accepts a row, and finds the row's outline:
 *
 * <pre>[scheme:] [//authority] path [?query] [#fragment]</pre>
 *
 * <p>After the scheme, URI allows nearly the same characters in every part. So one pass checks them
 * all, and stops only at {@linkplain UrlBytes#markUnusual unusual} bytes. The authority needs no
 * check of its own: one that is no {@link Server} is still accepted, and merely has no host.
 *
 * <p>Positions are indexes into the row's array.
 */
final class UrlSyntax {
  enum Outcome {
    WELL_FORMED,
    MALFORMED,
    /** The row has a bracket in its authority, as for IPv6, or is not valid UTF-8. */
    DECLINED
  }

  private static final PlainDelimiter SLASH = PlainDelimiter.ofAscii('/');
  private static final long HTTP = Words.getPadded(new byte[] {'h', 't', 't', 'p', ':'}, 0);
  private static final long HTTPS = Words.getPadded(new byte[] {'h', 't', 't', 'p', 's', ':'}, 0);
  private static final long FIVE_BYTES = (1L << 40) - 1;
  private static final long SIX_BYTES = (1L << 48) - 1;
  private static final int BAD_SCHEME = -1;

  /** The position after the scheme's colon, or the row's start if it has no scheme. */
  int afterScheme;

  /**
   * Whether no slash follows the scheme, as in {@code mailto:a}. Then there is no path or query.
   */
  boolean opaque;

  /** Whether {@code //} stands at {@link #afterScheme}. */
  boolean hasSlashes;

  /** The question mark that starts the query, or else {@link #fileEnd}. */
  int pathEnd;

  /** The {@code #} that starts the fragment, or else the row's end. */
  int fileEnd;

  Outcome read(byte[] bytes, int from, int to) {
    int start = skipScheme(bytes, from, to);
    if (start == BAD_SCHEME) {
      return Outcome.MALFORMED;
    }
    boolean hasSlash = start < to && bytes[start] == '/';
    afterScheme = start;
    opaque = start > from && !hasSlash;
    hasSlashes = hasSlash && start + 1 < to && bytes[start + 1] == '/';
    boolean endsEarly = opaque ? start == to || bytes[start] == '#' : hasSlashes && start + 2 == to;
    return endsEarly ? Outcome.MALFORMED : readCharacters(bytes, start, to);
  }

  /** Where the path starts, which is where the authority ends. Not for an opaque URL. */
  int pathStart(byte[] bytes) {
    return hasSlashes ? SLASH.find(bytes, afterScheme + 2, pathEnd) : afterScheme;
  }

  /** A colon before any of {@code /?#} ends a scheme, which then has to be well-formed. */
  private static int skipScheme(byte[] bytes, int from, int to) {
    long word = Words.getPadded(bytes, from);
    boolean http = (word & FIVE_BYTES) == HTTP;
    boolean https = (word & SIX_BYTES) == HTTPS;
    if (to - from >= Long.BYTES && (http || https)) {
      // Of the two, only https has the lowest bit of its fifth byte set.
      return from + "http:".length() + (int) (word >>> 32 & 1);
    }
    boolean wellFormed = from < to && UrlBytes.isLetter(bytes[from]);
    for (int at = from; at < to; at++) {
      byte value = bytes[at];
      if (value == ':') {
        return wellFormed ? at + 1 : BAD_SCHEME;
      } else if (value == '/' || value == '?' || value == '#') {
        break;
      }
      wellFormed &=
          UrlBytes.isLetter(value)
              || UrlBytes.isDigit(value)
              || value == '+'
              || value == '-'
              || value == '.';
    }
    return from;
  }

  /** Gathers a bit for each unusual byte of 64, so that no branch depends on a single word. */
  private Outcome readCharacters(byte[] bytes, int from, int to) {
    pathEnd = to;
    fileEnd = to;
    long seen = 0;
    int length;
    for (int block = from; block < to; block += length) {
      length = Math.min(Long.SIZE, to - block);
      long unusual = 0;
      for (int offset = 0; offset < length; offset += Long.BYTES) {
        long word = Words.getPadded(bytes, block + offset);
        seen |= word;
        unusual |= Words.gatherMarks(UrlBytes.markUnusual(word)) << offset;
      }
      for (unusual &= -1L >>> (Long.SIZE - length); unusual != 0; unusual &= unusual - 1) {
        int at = block + Long.numberOfTrailingZeros(unusual);
        if (!takeUnusual(bytes, at, to)) {
          return isBracketInAuthority(bytes, at) ? Outcome.DECLINED : Outcome.MALFORMED;
        }
      }
    }
    return (seen & Words.TOP_BITS) == 0 ? Outcome.WELL_FORMED : readBeyondAscii(bytes, from, to);
  }

  /** Notes the byte if it ends a part, and says whether it may stand where it does. */
  private boolean takeUnusual(byte[] bytes, int at, int to) {
    byte value = bytes[at];
    if (value == '%') {
      return to - at > 2
          && UrlBytes.isHexDigit(bytes[at + 1])
          && UrlBytes.isHexDigit(bytes[at + 2]);
    } else if (value == '?') {
      pathEnd = Math.min(pathEnd, at);
      return true;
    } else if (value == '#' && fileEnd == to) {
      pathEnd = Math.min(pathEnd, at);
      fileEnd = at;
      return true;
    } else if (isBracket(value)) {
      return opaque || at > pathEnd;
    }
    return value == '@' || value == '!' || value == '$' || value == '~';
  }

  private boolean isBracketInAuthority(byte[] bytes, int at) {
    return isBracket(bytes[at]) && at < pathStart(bytes);
  }

  private static boolean isBracket(byte value) {
    return value == '[' || value == ']';
  }

  /** Beyond ASCII, URI allows every character but controls and spaces. */
  private static Outcome readBeyondAscii(byte[] bytes, int from, int to) {
    if (Utf8.classify(bytes, from, to) == Utf8.INVALID) {
      return Outcome.DECLINED;
    }
    for (int word = from; word < to; word += Long.BYTES) {
      long leads = UrlBytes.markLeads(Words.getPadded(bytes, word));
      for (; leads != 0 && word + Words.firstMarked(leads) < to; leads &= leads - 1) {
        int character = Utf8.validCodePoint(bytes, word + Words.firstMarked(leads));
        if (Character.isISOControl(character) || Character.isSpaceChar(character)) {
          return Outcome.MALFORMED;
        }
      }
    }
    return Outcome.WELL_FORMED;
  }
}
