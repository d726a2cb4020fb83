package dev.bellows.analyzer.internal.regex.syntax;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.RefusedException;
import dev.bellows.analyzer.internal.RegexLimits;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.Atomic;
import dev.bellows.analyzer.internal.regex.tree.Node.Capture;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Greed;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Node.Sequence;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A recursive-descent parser of {@link Pattern}'s syntax. */
public final class RegexParser {
  private static final Node DOT =
      new Chars(CodePointSet.of('\n', '\r', 0x85, 0x2028, 0x2029).complement());
  private static final Node UNIX_DOT = new Chars(CodePointSet.of('\n').complement());
  private static final Node LINE_BREAK =
      new Choice(
          List.of(
              new Sequence(
                  List.of(new Chars(CodePointSet.of('\r')), new Chars(CodePointSet.of('\n')))),
              new Chars(ClassParser.VERTICAL_SPACE)));

  private final Cursor cursor;
  private final ClassParser classes;
  private final SurrogatePairs pairs;
  private final Map<String, Integer> groupNames = new HashMap<>();
  private final ClosedGroups closedGroups = new ClosedGroups();
  private int groupCount;
  private int lineBreaks;
  private long countedLength;
  private @Nullable Boolean unicodeWords;

  private RegexParser(String pattern) {
    cursor = new Cursor(pattern);
    classes = new ClassParser(cursor);
    pairs = new SurrogatePairs(pattern);
  }

  /** The tree, or the first reason for which there is none. */
  public static Verdict<Regex> parse(String pattern) {
    if (pattern.length() > RegexLimits.LENGTH) {
      return Verdict.unsupported(ReasonCode.TOO_LONG.at(RegexLimits.LENGTH));
    }
    try {
      return Verdict.compatible(new RegexParser(pattern).takePattern());
    } catch (RefusedException refused) {
      return Verdict.unsupported(refused.refusal());
    }
  }

  private Regex takePattern() {
    Node root = takeChoice();
    if (cursor.peek() != Cursor.END) {
      throw cursor.invalid();
    } else if (Shapes.unrolledSize(root) > RegexLimits.UNROLLED_SIZE) {
      throw new RefusedException(ReasonCode.TOO_LARGE.refusal());
    }
    IntPredicate words =
        Boolean.TRUE.equals(unicodeWords)
            ? JdkClasses.unicodeWordCharacters()
            : JdkClasses.WORD_CHARACTERS;
    return new Regex(
        root, groupCount, Map.copyOf(groupNames), words, pairs.rulesOf(root, cursor.closing()));
  }

  private Node takeChoice() {
    List<Node> branches = new ArrayList<>();
    do {
      List<Node> items = new ArrayList<>();
      while (cursor.peek() != Cursor.END && !cursor.isAt("|") && !cursor.isAt(")")) {
        takeItems(items);
      }
      branches.add(Node.sequence(items));
    } while (cursor.skip("|"));
    return Node.choice(branches);
  }

  private void takeItems(List<Node> items) {
    if (isAtLiteral()) {
      takeLiterals(items);
    } else if (cursor.skip("\\R")) {
      lineBreaks++;
      // Under a count of its own, \R keeps the whole of a CR LF.
      items.add(isAtCount() ? takeCount(new Atomic(LINE_BREAK)) : LINE_BREAK);
    } else if (cursor.isAt("(")) {
      int offset = cursor.offset();
      int lineBreaksBefore = lineBreaks;
      Node group = takeGroup();
      if (group != null) {
        if (lineBreaks > lineBreaksBefore && isAtCount() && !cursor.isAt("?")) {
          throw new RefusedException(ReasonCode.LINE_BREAK_IN_LOOP.at(offset));
        }
        items.add(takeCount(group));
      }
    } else {
      items.add(takeCount(takeAtom()));
    }
  }

  private boolean isAtLiteral() {
    int token = cursor.peek();
    return token == '\\'
        ? Escapes.isCharacter(cursor.peek(1))
        : token != Cursor.END && "^$.|()[{?*+".indexOf(token) < 0;
  }

  private boolean isAtCount() {
    return "?*+{".indexOf(cursor.peek()) >= 0;
  }

  /** A run of literals. A count after it takes the last one out of the run. */
  private void takeLiterals(List<Node> items) {
    List<Integer> run = new ArrayList<>();
    while (isAtLiteral()) {
      int offset = cursor.offset();
      int codePoint = Escapes.takeCharacter(cursor);
      // By itself, half a pair acts as a class of one. Java reads it irregularly in a longer run.
      if (Character.getType(codePoint) == Character.SURROGATE
          && (!run.isEmpty() || isAtLiteral())) {
        throw new RefusedException(ReasonCode.LONE_SURROGATE.at(offset));
      } else if (run.size() == RegexLimits.LITERAL_RUN) {
        throw new RefusedException(ReasonCode.TOO_LARGE.at(offset));
      }
      run.add(codePoint);
    }
    int plain = isAtCount() ? run.size() - 1 : run.size();
    for (int i = 0; i < plain; i++) {
      items.add(new Chars(CaseFolding.character(run.get(i), cursor.flags, plain > 1)));
    }
    if (plain < run.size()) {
      items.add(takeCount(new Chars(CaseFolding.character(run.get(plain), cursor.flags, false))));
    }
  }

  private Node takeAtom() {
    boolean unix = cursor.has(Pattern.UNIX_LINES);
    boolean multiline = cursor.has(Pattern.MULTILINE);
    if (cursor.isAt("[")) {
      return new Chars(classes.takeBracketed());
    } else if (classes.isAtClassEscape()) {
      return new Chars(classes.takeClassEscape());
    } else if (cursor.skip(".")) {
      return cursor.has(Pattern.DOTALL) ? new Chars(CodePointSet.ALL) : unix ? UNIX_DOT : DOT;
    } else if (multiline && cursor.skip("^")) {
      return new Assertion(unix ? Anchor.UNIX_LINE_START : Anchor.LINE_START);
    } else if (multiline && cursor.skip("$")) {
      return new Assertion(unix ? Anchor.UNIX_LINE_END : Anchor.LINE_END);
    } else if (cursor.skip("^") || cursor.skip("\\A")) {
      return new Assertion(Anchor.START);
    } else if (cursor.skip("$") || cursor.skip("\\Z")) {
      return new Assertion(unix ? Anchor.UNIX_LAST_LINE_END : Anchor.LAST_LINE_END);
    } else if (cursor.skip("\\z")) {
      return new Assertion(Anchor.END);
    } else if (cursor.isAt("\\B") || (cursor.isAt("\\b") && !cursor.isAt("\\b{g"))) {
      return takeWordBoundary();
    } else if (cursor.isAt("\\k") || (cursor.isAt("\\") && Escapes.digit(cursor.peek(1), 10) > 0)) {
      return takeBackReference();
    }
    throw new RefusedException(codeOfRefusedAtom().at(cursor.offset()));
  }

  private ReasonCode codeOfRefusedAtom() {
    if (cursor.isAt("\\X") || cursor.isAt("\\b{g}")) {
      return ReasonCode.GRAPHEME;
    } else if (cursor.isAt("\\G")) {
      return ReasonCode.PREVIOUS_MATCH;
    }
    boolean count = cursor.isAt("{") && Escapes.digit(cursor.peek(1), 10) >= 0;
    return count ? ReasonCode.COUNT_OF_NOTHING : ReasonCode.INVALID_PATTERN;
  }

  private Node takeBackReference() {
    int offset = cursor.offset();
    cursor.expect("\\");
    int group = cursor.skip("k") ? takeNamedGroup() : takeGroupNumber();
    return closedGroups.referTo(group, cursor.flags, offset);
  }

  private int takeNamedGroup() {
    cursor.expect("<");
    Integer group = groupNames.get(cursor.takeGroupName());
    if (group == null) {
      throw cursor.invalid();
    }
    return group;
  }

  /** The first digit, and each further one with which it names a group that has begun. */
  private int takeGroupNumber() {
    int group = Escapes.digit(cursor.take(), 10);
    while (true) {
      int digit = Escapes.digit(cursor.peek(), 10);
      if (digit < 0 || 10 * group + digit > groupCount) {
        return group;
      }
      group = 10 * group + digit;
      cursor.take();
    }
  }

  private Node takeWordBoundary() {
    boolean unicode = cursor.has(Pattern.UNICODE_CHARACTER_CLASS);
    if (unicodeWords != null && unicodeWords != unicode) {
      throw new RefusedException(ReasonCode.MIXED_WORD_BOUNDARIES.at(cursor.offset()));
    }
    unicodeWords = unicode;
    cursor.expect("\\");
    return new Assertion(cursor.take() == 'b' ? Anchor.WORD_BOUNDARY : Anchor.NO_WORD_BOUNDARY);
  }

  /** Null for a group such as {@code (?i)}, whose flags last to the end of the enclosing one. */
  private @Nullable Node takeGroup() {
    int offset = cursor.offset();
    int outerFlags = cursor.flags;
    if (cursor.isAt("(?(")) {
      throw new RefusedException(ReasonCode.CONDITIONAL.at(offset));
    } else if (cursor.skip("(?>")) {
      return new Atomic(takeBody(outerFlags));
    } else if (cursor.isAt("(?=") || cursor.isAt("(?!")) {
      cursor.expect("(?");
      boolean negated = cursor.take() == '!';
      return new Look(takeBody(outerFlags), false, negated);
    } else if (cursor.isAt("(?<=") || cursor.isAt("(?<!")) {
      cursor.expect("(?<");
      boolean negated = cursor.take() == '!';
      Node body = takeBody(outerFlags);
      if (Shapes.maxChars(body) > RegexLimits.LOOK_BEHIND || body.has(RegexParser::isUnbounded)) {
        throw new RefusedException(ReasonCode.UNBOUNDED_LOOK_BEHIND.at(offset));
      }
      return pairs.onWholeCharacters(new Look(body, true, negated), offset);
    } else if (cursor.skip("(?<")) {
      groupNames.put(cursor.takeGroupName(), groupCount + 1);
    } else if (cursor.skip("(?")) {
      InlineFlags.take(cursor);
      if (cursor.skip(")")) {
        return null;
      }
      cursor.expect(":");
      Node body = takeBody(outerFlags);
      // Java treats the capture of (?:(a))+ differently from that of (a)+, so keep them apart.
      return body instanceof Capture ? new Sequence(List.of(body)) : body;
    } else {
      cursor.expect("(");
    }
    int group = ++groupCount;
    return closedGroups.add(new Capture(group, takeBody(outerFlags), offset));
  }

  private static boolean isUnbounded(Node node) {
    return node instanceof Repeat repeat && repeat.max() > RegexLimits.LOOK_BEHIND;
  }

  private Node takeBody(int outerFlags) {
    cursor.enter();
    Node body = takeChoice();
    cursor.expect(")");
    cursor.leave();
    cursor.flags = outerFlags;
    return body;
  }

  /** The body under the count that follows, or as it is if none does. */
  private Node takeCount(Node body) {
    if (!isAtCount()) {
      return body;
    }
    int offset = cursor.offset();
    int symbol = cursor.take();
    int min = symbol == '{' ? takeNumber() : symbol == '+' ? 1 : 0;
    int max = symbol == '?' ? 1 : Node.UNBOUNDED;
    if (symbol == '{') {
      max = !cursor.skip(",") ? min : cursor.isAt("}") ? Node.UNBOUNDED : takeNumber();
      cursor.expect("}");
    }
    countedLength += (long) min * Math.max(1, Shapes.minChars(body));
    if (max < min) {
      throw new RefusedException(ReasonCode.INVALID_PATTERN.at(offset));
    } else if (countedLength > RegexLimits.COUNTED_LENGTH) {
      throw new RefusedException(ReasonCode.TOO_LARGE.at(offset));
    } else if (!cursor.skip("+")) {
      return new Repeat(body, min, max, cursor.skip("?") ? Greed.LAZY : Greed.GREEDY, offset);
    }
    // Each iteration of a possessive group is atomic by itself: (?:a|ab){2}+ misses aba.
    return body instanceof Chars
        ? new Repeat(body, min, max, Greed.POSSESSIVE, offset)
        : new Atomic(new Repeat(new Atomic(body), min, max, Greed.GREEDY, offset));
  }

  private int takeNumber() {
    long value = 0;
    do {
      int digit = Escapes.digit(cursor.peek(), 10);
      value = 10 * value + digit;
      if (digit < 0 || value > Integer.MAX_VALUE) {
        throw cursor.invalid();
      }
      cursor.take();
    } while (Escapes.digit(cursor.peek(), 10) >= 0);
    return (int) value;
  }
}
