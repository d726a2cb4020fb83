package dev.bellows.kernels.internal.csv;

import static dev.bellows.kernels.internal.scan.BlockScanner.BLOCK_BYTES;

import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.scan.AnyByte;
import dev.bellows.kernels.internal.scan.BlockScanner;
import dev.bellows.kernels.internal.scan.ScannerChoice;

/**
 * Finds the fields of a <em>plain</em> line, as univocity, Spark's tokenizer, would.
 *
 * <p>A field is quoted if a quote is its first byte, or its first after blanks that are trimmed.
 * Any other quote outside quotes is data. Inside them, the escape goes before a quote or itself,
 * and is data elsewhere. Only blanks may follow the closing quote. So {@code "a,b"}, {@code "a\"b"
 * } and {@code 5" disk} are plain, and {@code "a"b} and {@code "a} are not.
 *
 * <p>The scanner marks delimiters, quotes and escapes in blocks of 64 bytes, and no other byte is
 * looked at. The line must not hold the character that ends a record.
 */
public final class FieldFinder {
  public static final int NOT_PLAIN = -1;

  /** A longer line does not fit the tokenizer's buffer, at whose end it behaves in other ways. */
  public static final int LONGEST_LINE = (1 << 20) - 1;

  /** Spark's default of {@code maxColumns}. A line with more fields is an error. */
  public static final int MOST_FIELDS = 20_480;

  private static final int END = 0x100;
  private static final long BYTE_ORDER_MARK = 0xBF_BB_EF;

  private final ScannerChoice scanners;
  private final CsvDialect dialect;
  private final byte delimiter;
  private final byte quote;
  private final byte escape;
  private final int comment;
  private final int width;
  private final int reach;
  private final boolean prunes;
  private final boolean doubtsBlankEnds;
  private final boolean failsOnBlanks;

  /** Field {@code i} lies between entries {@code i} and {@code i + 1}, without either. */
  final int[] separators;

  /** Whether any of the last line's fields has an escape in it. */
  boolean sawEscape;

  private boolean endedInQuotes;

  FieldFinder(CsvDialect dialect, Columns columns, ScannerChoice scanners) {
    this.scanners = scanners;
    this.dialect = dialect;
    delimiter = (byte) dialect.delimiter().charAt(0);
    quote = (byte) dialect.quote();
    escape = (byte) dialect.escape();
    comment = dialect.comment() == null ? END : dialect.comment();
    width = columns.width();
    reach = columns.reach();
    prunes = columns.prunes();
    doubtsBlankEnds = dialect.doubtsBlankEnds();
    failsOnBlanks = dialect.failsOnBlanks();
    separators = new int[Math.max(width, reach) + 1];
  }

  /** Where a quote is its own escape, the tokenizer drops a NUL from some quoted fields. */
  static AnyByte needleOf(CsvDialect dialect) {
    boolean ownEscape =
        dialect.quote() != CsvDialect.NO_QUOTE && dialect.escape() != dialect.quote();
    return new AnyByte(
        (byte) dialect.delimiter().charAt(0),
        (byte) dialect.quote(),
        ownEscape ? (byte) dialect.escape() : 0);
  }

  /** Returns how many fields it has found, which may be only those in reach; or NOT_PLAIN. */
  int find(byte[] bytes, int from, int to) {
    if (from == to || to - from > LONGEST_LINE || startsOddly(bytes, from, to)) {
      return NOT_PLAIN;
    }
    // Nothing after the last field in reach can then be an error, or bear on the next line.
    boolean stopsEarly = prunes && to - from < MOST_FIELDS && !doubtsBlankEnds && !failsOnBlanks;
    int most = stopsEarly ? reach : width;
    BlockScanner scanner = (BlockScanner) scanners.next();
    int[] found = separators;
    found[0] = from - 1;
    int count = 0;
    boolean inQuotes = false;
    int escaped = -1;
    int closed = -1;
    // A block is marked while the one before it is walked, so the walk does not wait for it.
    long ahead = scanner.mark(bytes, from, to);
    for (int block = from; block < to; block += BLOCK_BYTES) {
      long marks = ahead;
      ahead = block + BLOCK_BYTES < to ? scanner.mark(bytes, block + BLOCK_BYTES, to) : 0;
      for (; marks != 0; marks &= marks - 1) {
        int at = block + Long.numberOfTrailingZeros(marks);
        byte mark = bytes[at];
        if (mark == delimiter) {
          if (!inQuotes) {
            found[++count] = at;
            if (count >= most) {
              sawEscape = escaped >= 0;
              return stopsEarly ? count : NOT_PLAIN;
            }
          }
        } else if (mark == 0 && (inQuotes || quote == 0)) {
          return NOT_PLAIN;
        } else if (!inQuotes) {
          inQuotes = mark == quote && opens(bytes, found[count] + 1, at);
        } else if (at != escaped) {
          int next = at + 1 < to ? bytes[at + 1] : END;
          if (mark == escape && (next == quote || next == escape)) {
            escaped = at + 1;
          } else if (mark == quote) {
            if (!closes(bytes, at, next, to)) {
              return NOT_PLAIN;
            }
            inQuotes = false;
            closed = at;
          }
        }
      }
    }
    int last = found[count] + 1;
    found[++count] = to;
    sawEscape = escaped >= 0;
    endedInQuotes = closed == to - 1;
    // The tokenizer takes "" for nullValue if a blank that is the comment character ends the line.
    boolean isDoubtful =
        (doubtsBlankEnds && last < to && skipBlanks(bytes, last, to) == to)
            || (bytes[to - 1] == comment && closed >= last);
    return inQuotes || isDoubtful || (count != width && !prunes) ? NOT_PLAIN : count;
  }

  /** Whether the last line that was read to its end had a closing quote there. */
  boolean endedInQuotes() {
    return endedInQuotes;
  }

  /** The first place from here that holds the delimiter or no blank, or {@code to}. */
  int skipBlanks(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isBlank(bytes[at]) && bytes[at] != delimiter) {
      at++;
    }
    return at;
  }

  /** The end of the text without its last blanks. */
  static int trimEnd(byte[] bytes, int from, int to) {
    int end = to;
    while (end > from && isBlank(bytes[end - 1])) {
      end--;
    }
    return end;
  }

  /** As for {@link String#trim}. */
  public static boolean isBlank(byte value) {
    return (value & 0xFF) <= ' ';
  }

  /** The tokenizer drops a byte order mark from the first line that it sees, and from no other. */
  private boolean startsOddly(byte[] bytes, int from, int to) {
    return bytes[from] == comment
        || (Words.getPadded(bytes, from) & 0xFF_FF_FF) == BYTE_ORDER_MARK
        || (failsOnBlanks && trimsTooFar(bytes, from, to));
  }

  /** The tokenizer fails on a blank field with only blanks before it, and a field after it. */
  private boolean trimsTooFar(byte[] bytes, int from, int to) {
    int start = from;
    while (start < to && bytes[start] == delimiter && isBlank(delimiter)) {
      start++;
    }
    int end = skipBlanks(bytes, start, to);
    return end > start && end < to && bytes[end] == delimiter;
  }

  private boolean opens(byte[] bytes, int field, int at) {
    return at == field || (dialect.trimsLeading() && trimEnd(bytes, field, at) == field);
  }

  private boolean closes(byte[] bytes, int at, int next, int to) {
    if (prunes && bytes[at - 1] == escape && skipsTooFar(bytes, at, to)) {
      return false;
    } else if (failsOnBlanks && followsQuoteAndBlanks(bytes, at)) {
      return false;
    } else if (next == delimiter) {
      return true;
    }
    int end = skipBlanks(bytes, at + 1, to);
    return end == to || bytes[end] == delimiter;
  }

  /** The search ends at the opening quote at the latest. */
  private boolean followsQuoteAndBlanks(byte[] bytes, int closing) {
    int end = trimEnd(bytes, 0, closing);
    return end < closing && bytes[end - 1] == quote;
  }

  /**
   * In a field that it skips, the tokenizer passes over any quote after an escape, even the closing
   * one of {@code "a\\"}. It notices that, unless the next quote could close a field too.
   */
  private boolean skipsTooFar(byte[] bytes, int closing, int to) {
    int at = closing + 1;
    while (at < to && (bytes[at] != quote || bytes[at - 1] == escape)) {
      at++;
    }
    return at + 1 < to && bytes[at + 1] == delimiter;
  }
}
