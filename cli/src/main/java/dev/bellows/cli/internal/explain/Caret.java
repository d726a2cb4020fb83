package dev.bellows.cli.internal.explain;

import dev.bellows.text.internal.Printable;
import java.util.List;

/** Points at a place in a pattern, which may be long and hold wide or unprintable characters. */
final class Caret {
  private static final int CHARACTERS_BEFORE = 48;
  private static final int COLUMNS_AFTER = 44;

  private Caret() {}

  /** The text around the UTF-16 index {@code offset}, and a line with a caret under that index. */
  static List<String> under(String text, int offset) {
    int at = startOfCharacter(text, Math.min(offset, text.length()));
    int from = startOfCharacter(text, Math.max(0, at - CHARACTERS_BEFORE));
    String before = (from > 0 ? "..." : "") + Printable.of(text.substring(from, at));
    return List.of(
        before + Printable.of(text.substring(at), COLUMNS_AFTER),
        " ".repeat(Printable.width(before)) + "^");
  }

  private static int startOfCharacter(String text, int index) {
    boolean insidePair =
        index > 0 && Character.isSupplementaryCodePoint(text.codePointAt(index - 1));
    return insidePair ? index - 1 : index;
  }
}
