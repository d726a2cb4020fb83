package dev.bellows.analyzer.internal.regex.syntax;

import java.util.regex.Pattern;

/** The escapes that stand for one character. */
final class Escapes {
  private static final String LETTERS_FOR_ONE_CHARACTER = "0acefnrtuxN";

  private Escapes() {}

  /** Whether a backslash and this token start an escape for one character. */
  static boolean isCharacter(int token) {
    boolean reserved = token < 0x80 && Character.isLetterOrDigit(token);
    return !reserved || LETTERS_FOR_ONE_CHARACTER.indexOf(token) >= 0;
  }

  /** Takes a character that is written as itself or as an escape. */
  static int takeCharacter(Cursor cursor) {
    if (!cursor.skip("\\")) {
      return Cursor.character(cursor.take());
    } else if (!isCharacter(cursor.peek())) {
      throw cursor.invalid();
    }
    int token = cursor.take();
    return switch (token) {
      case '0' -> octal(cursor);
      case 'a' -> 0x07;
      case 'c' -> control(cursor);
      case 'e' -> 0x1B;
      case 'f' -> '\f';
      case 'n' -> '\n';
      case 'r' -> '\r';
      case 't' -> '\t';
      case 'u' -> utf16(cursor);
      case 'x' -> cursor.skip("{") ? bracedHex(cursor) : takeHex(cursor, 2);
      case 'N' -> named(cursor);
      default -> token;
    };
  }

  private static int octal(Cursor cursor) {
    int value = 0;
    int digits = 0;
    while (digits < 3 && value < 32 && digit(cursor.peek(), 8) >= 0) {
      value = 8 * value + digit(cursor.take(), 8);
      digits++;
    }
    if (digits == 0) {
      throw cursor.invalid();
    }
    return value;
  }

  private static int control(Cursor cursor) {
    int token = cursor.take();
    if (token > '~' || token == '\\') {
      throw cursor.invalid();
    }
    return token ^ 64;
  }

  /** Two escapes that spell a surrogate pair are one character. */
  private static int utf16(Cursor cursor) {
    char first = (char) takeHex(cursor, 4);
    if (Character.isHighSurrogate(first) && cursor.isAt("\\u")) {
      int second = peekHex(cursor, 2, 4);
      if (Character.isLowSurrogate((char) second)) {
        cursor.expect("\\u");
        return Character.toCodePoint(first, (char) takeHex(cursor, 4));
      }
    }
    if (Character.isHighSurrogate(first) && cursor.has(Pattern.COMMENTS)) {
      // Java finds the second half even across a gap after its backslash.
      throw cursor.irregularGap();
    }
    return first;
  }

  private static int bracedHex(Cursor cursor) {
    int value = 0;
    do {
      value = 16 * value + takeHex(cursor, 1);
      if (value > Character.MAX_CODE_POINT) {
        throw cursor.invalid();
      }
    } while (!cursor.skip("}"));
    return value;
  }

  private static int named(Cursor cursor) {
    cursor.expect("{");
    try {
      return Character.codePointOf(cursor.takeUnicodeName());
    } catch (IllegalArgumentException unknownName) {
      throw cursor.invalid();
    }
  }

  private static int takeHex(Cursor cursor, int digits) {
    int value = peekHex(cursor, 0, digits);
    for (int i = 0; i < digits; i++) {
      cursor.take();
    }
    return value;
  }

  private static int peekHex(Cursor cursor, int ahead, int digits) {
    int value = 0;
    for (int i = 0; i < digits; i++) {
      int digit = digit(cursor.peek(ahead + i), 16);
      if (digit < 0) {
        throw cursor.invalid();
      }
      value = 16 * value + digit;
    }
    return value;
  }

  /** The value of an ASCII digit, or -1. */
  static int digit(int token, int radix) {
    return token >= 0 && token < 0x80 ? Character.digit(token, radix) : -1;
  }
}
