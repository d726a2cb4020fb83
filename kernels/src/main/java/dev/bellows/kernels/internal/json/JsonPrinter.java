package dev.bellows.kernels.internal.json;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.shape.Values;
import dev.bellows.kernels.internal.text.TextBuffer;
import dev.bellows.kernels.internal.text.Utf8;
import dev.bellows.kernels.internal.timestamp.Digits;
import org.jspecify.annotations.Nullable;

/**
 * Writes values that the scanner has checked, as Jackson copies them for Spark: without white
 * space, with fractions as Java prints a double, and with strings escaped anew. A string with a
 * lone surrogate, or a number beyond the doubles, spoils the text.
 */
public final class JsonPrinter {
  /** How a string's characters are written. */
  public enum Escaping {
    NONE,
    /** Quotes, backslashes and control characters are escaped, as Jackson does for a writer. */
    USUAL,
    /** Supplementary characters are escaped too, as Jackson does for a stream of bytes. */
    WITH_PAIRS
  }

  public static final int NOT_AS_WRITTEN = -1;

  private static final String HEX = "0123456789ABCDEF";

  public final TextBuffer out;
  private final JsonScanner scanner;
  private final FractionPrinter fractions;

  public JsonPrinter(JsonScanner scanner, Allowance scratch) {
    this.scanner = scanner;
    out = new TextBuffer(scratch);
    fractions = new FractionPrinter(out);
  }

  /** Drops its own scratch and its scanner's. */
  public void shrink() {
    out.shrink();
    scanner.shrink();
  }

  /** Replaces the text by what Spark makes a string of: a string's content, or another value. */
  public void setText(byte[] bytes, int from, int to) {
    out.clear();
    if (bytes[from] == '"') {
      addContent(bytes, from + 1, to - 1, Escaping.NONE);
    } else {
      addValue(bytes, from, to, Escaping.WITH_PAIRS);
    }
  }

  /**
   * For a value whose {@linkplain #setText text} is what is written, the quotes on each side of
   * that: 1 or 0. Otherwise, or if that is not quick to see, {@link #NOT_AS_WRITTEN}.
   */
  public static int quotesAroundText(byte[] bytes, int from, int to) {
    int first = bytes[from];
    if (first != '"') {
      boolean isWord = first > '9' && !JsonScanner.isOpener(first);
      return isWord || (Digits.isDigit(first) && JsonScanner.isInteger(bytes, from, to))
          ? 0
          : NOT_AS_WRITTEN;
    }
    int at = from - Long.BYTES;
    long marks;
    do {
      at += Long.BYTES;
      marks = Words.markFirst(Words.getPadded(bytes, at), '\\');
    } while (marks == 0 && at + Long.BYTES < to);
    return at + Words.firstMarked(marks) >= to ? 1 : NOT_AS_WRITTEN;
  }

  /** The {@linkplain #setText text} as Spark's string, or null if it is spoiled. */
  public @Nullable Object textOf(byte[] bytes, int from, int to, Values values) {
    int quotes = quotesAroundText(bytes, from, to);
    if (quotes != NOT_AS_WRITTEN) {
      return values.text(bytes, from + quotes, to - quotes);
    }
    setText(bytes, from, to);
    return out.isSpoiled() ? null : values.text(out.bytes(), 0, out.length());
  }

  /** The same for the value that the scanner has just skipped, and so knows the escapes of. */
  public @Nullable Object textOfSkipped(byte[] bytes, int from, int to, Values values) {
    return bytes[from] == '"' && !scanner.hasEscape(from)
        ? values.text(bytes, from + 1, to - 1)
        : textOf(bytes, from, to, values);
  }

  /** Most of a value stays as it is, and is copied in long runs. */
  public void addValue(byte[] bytes, int from, int to, Escaping escaping) {
    int copied = from;
    for (int at = scanner.begin(bytes, from, to), end; at < to; at = end) {
      int first = bytes[at];
      end = at + 1;
      if (first == '"') {
        end = scanner.skipString(bytes, at, to);
        if (scanner.hasEscape(at) || (escaping == Escaping.WITH_PAIRS && scanner.hasPair(at))) {
          out.add(bytes, copied, at + 1);
          addContent(bytes, at + 1, end - 1, escaping);
          copied = end - 1;
        }
      } else if (first <= ' ') {
        out.add(bytes, copied, at);
        end = JsonScanner.skipSpace(bytes, at, to);
        copied = end;
      } else if (first == '-' || Digits.isDigit(first)) {
        end = JsonScanner.skipInteger(bytes, at, to);
        int next = JsonScanner.peek(bytes, end, to);
        if (next == '.' || next == 'e' || next == 'E') {
          end = JsonScanner.skipNumber(bytes, at, to);
          out.add(bytes, copied, at);
          fractions.add(bytes, at, end);
          copied = end;
        } else if (first == '-' && bytes[at + 1] == '0') {
          out.add(bytes, copied, at);
          copied = at + 1;
        }
      } else if (first == 't' || first == 'f' || first == 'n') {
        end = JsonScanner.skipScalar(bytes, at, to);
      }
    }
    out.add(bytes, copied, to);
  }

  /** Writes what stands between a string's quotes. */
  private void addContent(byte[] bytes, int from, int to, Escaping escaping) {
    for (int at = from; at < to; ) {
      long word = Words.getPadded(bytes, at);
      long marks =
          Words.markFirst(word, '\\')
              | (escaping == Escaping.WITH_PAIRS ? Utf8.markLeadsOfPairs(word) : 0);
      if (marks == 0 && at + Long.BYTES <= to) {
        // The next load need not wait for this word's marks.
        out.addWord(word, Long.BYTES);
        at += Long.BYTES;
        continue;
      }
      int plain = Math.min(Words.firstMarked(marks), to - at);
      out.addWord(word, plain);
      at += plain;
      if (at < to) {
        at = addSpecial(bytes, at, to, escaping);
      }
    }
  }

  /** Writes an escape or a supplementary character, and returns its end. */
  private int addSpecial(byte[] bytes, int at, int to, Escaping escaping) {
    if (bytes[at] != '\\') {
      addCharacter(Utf8.validCodePoint(bytes, at), escaping);
      return at + Utf8.lengthFromLead(bytes[at]);
    }
    char unit = (char) Escapes.unitOf(bytes, at);
    int end = at + Escapes.lengthOf(bytes, at);
    if (!Character.isSurrogate(unit)) {
      addCharacter(unit, escaping);
      return end;
    }
    char low = end < to && bytes[end] == '\\' ? (char) Escapes.unitOf(bytes, end) : 0;
    if (!Character.isSurrogatePair(unit, low)) {
      out.spoil();
      return to;
    }
    addCharacter(Character.toCodePoint(unit, low), escaping);
    return end + Escapes.NUMBERED;
  }

  private void addCharacter(int codePoint, Escaping escaping) {
    if (escaping == Escaping.WITH_PAIRS && Character.isSupplementaryCodePoint(codePoint)) {
      addEscape(Character.highSurrogate(codePoint));
      addEscape(Character.lowSurrogate(codePoint));
    } else if (escaping != Escaping.NONE
        && (codePoint < ' ' || codePoint == '"' || codePoint == '\\')) {
      addEscape(codePoint);
    } else {
      int encoded = Utf8.encodeInWord(codePoint);
      out.addWord(encoded, Utf8.lengthFromLead((byte) encoded));
    }
  }

  private void addEscape(int unit) {
    int named = Escapes.NAMED.indexOf(unit);
    out.add('\\');
    if (named >= 0) {
      out.add(Escapes.LETTERS.charAt(named));
      return;
    }
    out.add('u');
    for (int shift = 12; shift >= 0; shift -= 4) {
      out.add(HEX.charAt((unit >>> shift) & 0xF));
    }
  }
}
