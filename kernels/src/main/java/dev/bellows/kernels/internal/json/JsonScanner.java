package dev.bellows.kernels.internal.json;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.scan.Scanner;
import dev.bellows.kernels.internal.scan.ScannerChoice;
import dev.bellows.kernels.internal.scan.StringStop;
import dev.bellows.kernels.internal.text.Utf8;
import dev.bellows.kernels.internal.timestamp.Digits;

/**
 * Checks JSON and steps over it, for one thread. It takes RFC 8259's grammar in valid UTF-8, within
 * Jackson's limits. Every parser of Spark's accepts that, and rows with anything else are declined.
 *
 * <p>A method takes a position in the row {@code bytes[.., to)} and returns a later one, or {@link
 * #FAILED}. That lies beyond every row, so a step from there fails too, and only the last needs a
 * check. The items of an object or an array are visited so:
 *
 * <pre>{@code
 * for (at = firstItem(bytes, at, to, ']'); at >= 0; at = nextItem(bytes, at, to, ']')) {
 *   at = scanner.skipValue(bytes, at, to);
 * }
 * return ~at;
 * }</pre>
 */
public final class JsonScanner {
  public static final int FAILED = Integer.MAX_VALUE - 64;

  /** A longer row may hold a string beyond Jackson's limit. */
  public static final int LONGEST_ROW = 20_000_000;

  /** Jackson's limit is 1,000 levels. Callers may be half that deep when they skip a value. */
  public static final int MOST_LEVELS = 500;

  /** Jackson's limit is 1,000 characters. */
  private static final int LONGEST_NUMBER = 400;

  /** Jackson's limit is 50,000 characters. */
  private static final int LONGEST_KEY = 10_000;

  private static final int MOST_KEPT_KEYS = 256;

  private static final long TRUE = wordOf("true");
  private static final long FALSE = wordOf("false");
  private static final long NULL = wordOf("null");

  private final ScannerChoice stops;
  private final ContainerWalker containers;

  /** How many walks are under way, one inside the other. */
  private int walks;

  private int keysLeft = MOST_KEPT_KEYS;

  private boolean checksUtf8 = true;

  // Where the last escape began, and the last run of text that may hold a supplementary character.
  private int lastEscape = -1;
  private int lastPair = -1;

  /**
   * @param stops finds a {@link StringStop}
   */
  public JsonScanner(ScannerChoice stops, Allowance scratch) {
    this.stops = stops;
    containers = new ContainerWalker(this, null, null, scratch);
  }

  /**
   * For functions that repair invalid UTF-8, so that it only matters in what they return. From now
   * on the scanner checks only the UTF-8 of keys, and its caller that of each value which it reads.
   */
  public void ignoreUtf8OfValues() {
    checksUtf8 = false;
  }

  /** Whether a {@link KeyFinder} may keep one more key that it was not asked for. */
  boolean mayKeepKey() {
    keysLeft = Math.max(-1, keysLeft - 1);
    return keysLeft >= 0;
  }

  /** Forgets what it has learnt of skipped values. */
  public void shrink() {
    containers.forget();
  }

  /** Begins a row, and returns where its value starts. */
  public int begin(byte[] bytes, int from, int to) {
    lastEscape = -1;
    lastPair = -1;
    walks = 0;
    return to - from > LONGEST_ROW || to >= FAILED ? FAILED : skipSpace(bytes, from, to);
  }

  /**
   * False proves that the string which starts here, and was the last to be skipped, has no escape.
   */
  public boolean hasEscape(int start) {
    return lastEscape > start;
  }

  /** The same for a supplementary character, such as an emoji. */
  boolean hasPair(int start) {
    return lastPair > start;
  }

  /** The byte at a position, or 0 beyond the row. */
  public static int peek(byte[] bytes, int at, int to) {
    return at < to ? bytes[at] : 0;
  }

  public static int skipSpace(byte[] bytes, int at, int to) {
    return peek(bytes, at, to) > ' ' ? at : skipSomeSpace(bytes, at, to);
  }

  private static int skipSomeSpace(byte[] bytes, int from, int to) {
    int at = from;
    while (isSpace(peek(bytes, at, to))) {
      at++;
    }
    return at;
  }

  public static boolean isSpace(int b) {
    return b == ' ' || b == '\n' || b == '\t' || b == '\r';
  }

  public static boolean isOpener(int b) {
    return (b | ('{' - '[')) == '{';
  }

  /** From an opening bracket: where the first item starts, or the complement of the end. */
  public static int firstItem(byte[] bytes, int opener, int to, int closer) {
    int at = skipSpace(bytes, opener + 1, to);
    return peek(bytes, at, to) == closer ? ~(at + 1) : at;
  }

  /** From the end of an item: where the next starts, or the complement of the container's end. */
  public static int nextItem(byte[] bytes, int end, int to, int closer) {
    int at = skipSpace(bytes, end, to);
    int next = peek(bytes, at, to);
    if (next == ',') {
      return skipSpace(bytes, at + 1, to);
    }
    return next == closer ? ~(at + 1) : ~FAILED;
  }

  public int skipValue(byte[] bytes, int at, int to) {
    int first = peek(bytes, at, to);
    if (first == '"') {
      return skipString(bytes, at, to);
    }
    return isOpener(first) ? skipContainer(bytes, at, to) : skipScalar(bytes, at, to);
  }

  private int skipContainer(byte[] bytes, int opener, int to) {
    int end =
        ++walks <= MOST_LEVELS / GapReader.LEVELS_IN_A_STACK
            ? containers.walk(bytes, opener, to)
            : FAILED;
    walks--;
    return end;
  }

  /** Jackson's releases differ on a key that escapes half of a surrogate pair, so that fails. */
  public int skipKey(byte[] bytes, int at, int to) {
    int end = peek(bytes, at, to) == '"' ? skipString(bytes, at, to) : FAILED;
    boolean fails =
        end == FAILED
            || end - at > LONGEST_KEY
            || (hasEscape(at) && Escapes.hasSurrogate(bytes, at, end))
            || (hasPair(at) && !Utf8.isValid(bytes, at, end));
    return fails ? FAILED : end;
  }

  /** From the end of a key to the start of its value. */
  public static int skipColon(byte[] bytes, int end, int to) {
    int at = skipSpace(bytes, end, to);
    return peek(bytes, at, to) == ':' ? skipSpace(bytes, at + 1, to) : FAILED;
  }

  /** From an opening quote to the position after the closing one. */
  public int skipString(byte[] bytes, int quote, int to) {
    long marks = StringStop.markFirst(Words.getPadded(bytes, quote + 1));
    int at =
        marks != 0
            ? quote + 1 + Words.firstMarked(marks)
            : nextStop(bytes, quote + 1 + Long.BYTES, to);
    return peek(bytes, at, to) == '"' ? at + 1 : skipRestOfString(bytes, at, to);
  }

  private int nextStop(byte[] bytes, int from, int to) {
    int stop = stops.find(bytes, from, to);
    return stop == Scanner.NONE ? FAILED : stop;
  }

  private int skipRestOfString(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to) {
      int next = bytes[at];
      if (next == '"') {
        return at + 1;
      } else if (next == '\\') {
        lastEscape = at;
        at = Escapes.skip(bytes, at, to);
      } else if (next >= ' ') {
        at = nextStop(bytes, at, to);
      } else {
        at = next < 0 ? skipBeyondAscii(bytes, at, to) : FAILED;
      }
    }
    return FAILED;
  }

  /** Takes in the ASCII between such characters too, since they seldom come alone. */
  private int skipBeyondAscii(byte[] bytes, int from, int to) {
    int at = from - Long.BYTES;
    long marks;
    do {
      at += Long.BYTES;
      marks = StringStop.markFirstInAscii(Words.getPadded(bytes, at));
    } while (marks == 0 && at < to);
    at += Words.firstMarked(marks);
    int widest =
        at >= to ? Utf8.INVALID : checksUtf8 ? Utf8.classify(bytes, from, at) : Utf8.SUPPLEMENTARY;
    lastPair = widest == Utf8.SUPPLEMENTARY ? from : lastPair;
    return widest == Utf8.INVALID ? FAILED : at;
  }

  /** A number, {@code true}, {@code false} or {@code null}. */
  public static int skipScalar(byte[] bytes, int at, int to) {
    int first = peek(bytes, at, to);
    if (first <= '9') {
      return skipNumber(bytes, at, to);
    }
    long word = Words.getPadded(bytes, at);
    int end =
        (int) word == TRUE || (int) word == NULL
            ? at + 4
            : (word & 0xFF_FFFF_FFFFL) == FALSE ? at + 5 : FAILED;
    return end <= to ? end : FAILED;
  }

  /** The sign and the digits that a number starts with. */
  public static int skipInteger(byte[] bytes, int from, int to) {
    int first = peek(bytes, from, to) == '-' ? from + 1 : from;
    int end = skipDigits(bytes, first, to);
    return end == FAILED || (bytes[first] == '0' && end > first + 1) ? FAILED : end;
  }

  public static int skipNumber(byte[] bytes, int from, int to) {
    int at = skipInteger(bytes, from, to);
    int next = peek(bytes, at, to);
    if (next == '.') {
      at = skipDigits(bytes, at + 1, to);
      next = peek(bytes, at, to);
    }
    if ((next | ('e' - 'E')) == 'e') {
      at = skipDigits(bytes, Digits.isSign(peek(bytes, at + 1, to)) ? at + 2 : at + 1, to);
    }
    return at - from > LONGEST_NUMBER ? FAILED : at;
  }

  /** There has to be one at least. */
  private static int skipDigits(byte[] bytes, int from, int to) {
    long marks = Words.markFirstNonDigit(Words.getPadded(bytes, from));
    int end = from + Words.firstMarked(marks);
    return marks != 0 && end > from && end <= to ? end : skipManyDigits(bytes, from, to);
  }

  private static int skipManyDigits(byte[] bytes, int from, int to) {
    int at = from;
    int digits;
    do {
      digits = Words.firstMarked(Words.markFirstNonDigit(Words.getPadded(bytes, at)));
      at += digits;
    } while (digits == Long.BYTES && at < to);
    at = Math.min(at, to);
    return at > from ? at : FAILED;
  }

  /** Whether a number that has been checked has neither a fraction nor an exponent. */
  public static boolean isInteger(byte[] bytes, int from, int to) {
    return skipInteger(bytes, from, to) == to;
  }

  private static long wordOf(String text) {
    return Words.getPadded(text.getBytes(US_ASCII), 0);
  }
}
