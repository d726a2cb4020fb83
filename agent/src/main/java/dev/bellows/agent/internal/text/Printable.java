package dev.bellows.agent.internal.text;

import java.lang.Character.UnicodeScript;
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

  /** The same, cut to at most {@code columns}. */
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

  /** The same, without its middle if it is too wide: an expression ends with its pattern. */
  public static String abridged(String text, int columns) {
    String whole = of(text, columns);
    if (whole.equals(of(text))) {
      return whole;
    }
    String tail = "";
    int tailWidth = 0;
    for (int end = text.length(); end > 0; end = text.offsetByCodePoints(end, -1)) {
      String next = of(text.codePointBefore(end));
      if (tailWidth + width(next) > columns / 2 || tail.length() + next.length() > 2 * columns) {
        break;
      }
      tail = next + tail;
      tailWidth += width(next);
    }
    return of(text, columns - tailWidth) + tail;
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
