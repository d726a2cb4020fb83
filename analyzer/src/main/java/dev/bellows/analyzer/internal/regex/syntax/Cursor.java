package dev.bellows.analyzer.internal.regex.syntax;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.RefusedException;
import dev.bellows.analyzer.internal.RegexLimits;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;

/**
 * A position in a pattern, and the flags that hold there.
 *
 * <p>Like Java, it takes {@code \Q} and {@code \E} out before anything is parsed. A character from
 * between them has the {@link #QUOTED} bit, so it equals no piece of syntax.
 *
 * <p>Under {@code (?x)} it passes over gaps, which are white space and comments, everywhere but
 * straight after a backslash. In the few places where Java looks at a gap itself, the parser asks
 * {@link #hasGapBefore}.
 */
final class Cursor {
  static final int END = -1;
  private static final int QUOTED = 1 << 30;

  private final int[] tokens;
  private final int[] offsets;
  private final boolean endsInQuote;
  private int count;
  private int position;
  private int depth;

  /** Whether the token last taken is a backslash that starts an escape. */
  private boolean inEscape;

  /** {@link Pattern}'s flag bits. */
  int flags;

  Cursor(String pattern) {
    tokens = new int[pattern.length()];
    offsets = new int[pattern.length() + 1];
    boolean quoted = false;
    boolean escaped = false;
    for (int at = 0; at < pattern.length(); ) {
      if (!escaped && pattern.startsWith(quoted ? "\\E" : "\\Q", at)) {
        quoted = !quoted;
        at += 2;
        continue;
      }
      int codePoint = pattern.codePointAt(at);
      escaped = !quoted && !escaped && codePoint == '\\';
      offsets[count] = at;
      tokens[count++] = quoted ? codePoint | QUOTED : codePoint;
      at += Character.charCount(codePoint);
    }
    offsets[count] = pattern.length();
    endsInQuote = quoted;
  }

  static int character(int token) {
    return token & ~QUOTED;
  }

  int peek() {
    return peek(0);
  }

  int peek(int ahead) {
    int index = indexOf(ahead);
    return index < count ? tokens[index] : END;
  }

  int take() {
    position = indexOf(0);
    return takeEvenInGap();
  }

  private int takeEvenInGap() {
    if (position == count) {
      throw invalid();
    }
    int token = tokens[position++];
    inEscape = !inEscape && token == '\\';
    return token;
  }

  /** Whether a gap lies just before the token that {@link #peek(int)} gives. */
  boolean hasGapBefore(int ahead) {
    return indexOf(ahead) > (ahead == 0 ? position : indexOf(ahead - 1) + 1);
  }

  private int indexOf(int ahead) {
    if (!has(Pattern.COMMENTS)) {
      return position + ahead;
    }
    boolean escaped = inEscape;
    int index = escaped ? position : endOfGap(position);
    for (int left = ahead; left > 0; left--) {
      escaped = !escaped && index < count && tokens[index] == '\\';
      index = escaped ? index + 1 : endOfGap(index + 1);
    }
    return index;
  }

  private int endOfGap(int start) {
    int index = start;
    while (index < count) {
      int token = tokens[index];
      if (token == '#') {
        index = endOfComment(index);
      } else if (token == ' ' || (token >= '\t' && token <= '\r')) {
        index++;
      } else {
        break;
      }
    }
    return index;
  }

  /** What ends a comment is no part of it, so it is a literal unless it is white space. */
  private int endOfComment(int start) {
    String ends = has(Pattern.UNIX_LINES) ? "\0\n" : "\0\n\r\u0085\u2028\u2029";
    int index = start;
    while (index < count && ends.indexOf(character(tokens[index])) < 0) {
      index++;
    }
    if (index < count && (tokens[index] & QUOTED) != 0) {
      throw new RefusedException(ReasonCode.COMMENTS_FLAG.at(offsets[start]));
    }
    return index;
  }

  boolean isAt(String syntax) {
    for (int i = 0; i < syntax.length(); i++) {
      if (peek(i) != syntax.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  boolean skip(String syntax) {
    boolean found = isAt(syntax);
    for (int i = 0; found && i < syntax.length(); i++) {
      take();
    }
    return found;
  }

  void expect(String syntax) {
    if (!skip(syntax)) {
      throw invalid();
    }
  }

  /** Takes the name of a group, and the {@code >} after it. */
  String takeGroupName() {
    return takeName('>', this::take);
  }

  /** Takes the name of a property or a character, in which spaces count, and the brace after it. */
  String takeUnicodeName() {
    return takeName('}', this::takeEvenInGap);
  }

  private String takeName(char close, IntSupplier next) {
    StringBuilder name = new StringBuilder();
    for (int token = next.getAsInt(); token != close; token = next.getAsInt()) {
      if (token < ' ' || token > '~' || token == '\\' || token == '#') {
        throw invalid();
      }
      name.append((char) token);
    }
    return name.toString();
  }

  int offset() {
    return offsets[indexOf(0)];
  }

  /** At the pattern's end: the text that would end a quote or a comment that is still open. */
  String closing() {
    return (endsInQuote ? "\\E" : "") + (has(Pattern.COMMENTS) ? "\n" : "");
  }

  boolean has(int flag) {
    return (flags & flag) != 0;
  }

  void enter() {
    if (++depth > RegexLimits.DEPTH) {
      throw new RefusedException(ReasonCode.TOO_DEEP.at(offset()));
    }
  }

  void leave() {
    depth--;
  }

  RefusedException irregularGap() {
    return new RefusedException(ReasonCode.COMMENTS_FLAG.at(offset()));
  }

  RefusedException invalid() {
    return new RefusedException(ReasonCode.INVALID_PATTERN.at(offset()));
  }
}
