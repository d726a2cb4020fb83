package dev.bellows.text.internal;

import java.lang.Character.UnicodeScript;
import java.util.HexFormat;
import java.util.Locale;

/**
 * Keeps users' text on one line and free of anything that a terminal would obey or hide. Escapes
 * are spelt as a Java regex reads them.
 */
public final class Printable {
  private static final String CUT = "...";

  private Printable() {}

  public static String of(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    text.codePoints().forEach(c -> shown.append(of(c)));
    return shown.toString();
  }

  /** The printable text, cut to at most {@code columns}. */
  public static String of(String text, int columns) {
    StringBuilder shown = new StringBuilder();
    int width = 0;
    int lastFit = 0;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      String next = of(text.codePointAt(i));
      width += width(next);
      if (width > columns || shown.length() > 4 * columns) {
        return shown.substring(0, lastFit) + CUT;
      }
      shown.append(next);
      lastFit = width <= columns - CUT.length() ? shown.length() : lastFit;
    }
    return shown.toString();
  }

  /**
   * The printable text, without its middle if it is too wide. That is where an expression has its
   * pattern, between the function and its last arguments.
   */
  public static String abridged(String text, int columns) {
    if (fitting(text, 0, 1, columns) == text.length()) {
      return of(text);
    }
    int room = columns - gap("").length();
    int head = fitting(text, 0, 1, room - room / 2);
    int tail = fitting(text, text.length(), -1, room / 2);
    return of(text.substring(0, head)) + gap(text.substring(head, tail)) + of(text.substring(tail));
  }

  /** Stands for the middle of a text. Its hash tells apart texts that differ only there. */
  public static String gap(String omitted) {
    int hash = omitted.hashCode();
    return CUT + "#" + HexFormat.of().toHexDigits((short) (hash ^ (hash >>> 16))) + CUT;
  }

  /** How far the text fits into some columns, from a place forwards (1) or backwards (-1). */
  private static int fitting(String text, int from, int step, int columns) {
    int end = step > 0 ? text.length() : 0;
    int at = from;
    // Characters of no width count too, or there would be no limit to them.
    for (int width = 0; at != end && Math.abs(at - from) < 4 * columns; ) {
      width += width(of(step > 0 ? text.codePointAt(at) : text.codePointBefore(at)));
      if (width > columns) {
        break;
      }
      at = text.offsetByCodePoints(at, step);
    }
    return at;
  }

  /** The terminal columns that printable text takes. */
  public static int width(String printable) {
    return printable.length() == 1
        ? width(printable.charAt(0))
        : printable.codePoints().map(Printable::width).sum();
  }

  private static String of(int c) {
    return switch (c) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> visible(c) ? Character.toString(c) : String.format(Locale.ROOT, "\\x{%X}", c);
    };
  }

  private static boolean visible(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> true;
    };
  }

  private static int width(int c) {
    if (c < 0x300) {
      return 1;
    }
    int type = Character.getType(c);
    if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK) {
      return 0;
    }
    return wide(c) ? 2 : 1;
  }

  private static boolean wide(int c) {
    boolean kanaOrPunctuation = c >= 0x3000 && c <= 0x33FF;
    boolean fullWidthForm = c >= 0xFF01 && c <= 0xFF60;
    boolean emoji = c >= 0x1F300 && c <= 0x1FAFF;
    UnicodeScript script = UnicodeScript.of(c);
    return kanaOrPunctuation
        || fullWidthForm
        || emoji
        || script == UnicodeScript.HAN
        || script == UnicodeScript.HANGUL;
  }
}
