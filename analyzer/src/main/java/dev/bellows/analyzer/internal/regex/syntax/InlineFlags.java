package dev.bellows.analyzer.internal.regex.syntax;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.RefusedException;
import java.util.regex.Pattern;

/** Reads the letters of {@code (?is-m)} into the cursor's flags. */
final class InlineFlags {
  private InlineFlags() {}

  static void take(Cursor cursor) {
    int offset = cursor.offset();
    // Each letter takes effect at once, which shows in how a gap after it is read.
    while (flag(cursor.peek()) != 0) {
      cursor.flags |= flag(cursor.take());
    }
    if (cursor.has(Pattern.CANON_EQ)) {
      throw new RefusedException(ReasonCode.CANONICAL_EQUIVALENCE.at(offset));
    } else if (cursor.skip("-")) {
      while (flag(cursor.peek()) != 0) {
        cursor.flags &= ~flag(cursor.take());
      }
    }
  }

  private static int flag(int letter) {
    return switch (letter) {
      case 'c' -> Pattern.CANON_EQ;
      case 'd' -> Pattern.UNIX_LINES;
      case 'i' -> Pattern.CASE_INSENSITIVE;
      case 'm' -> Pattern.MULTILINE;
      case 's' -> Pattern.DOTALL;
      case 'u' -> Pattern.UNICODE_CASE;
      case 'x' -> Pattern.COMMENTS;
      case 'U' -> Pattern.UNICODE_CHARACTER_CLASS | Pattern.UNICODE_CASE;
      default -> 0;
    };
  }
}
