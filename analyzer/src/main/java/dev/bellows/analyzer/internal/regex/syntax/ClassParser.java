package dev.bellows.analyzer.internal.regex.syntax;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.RefusedException;
import dev.bellows.analyzer.internal.RegexLimits;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads bracketed classes and the escapes that stand for a class. */
final class ClassParser {
  static final CodePointSet VERTICAL_SPACE =
      CodePointSet.of('\n', 0x0B, '\f', '\r', 0x85, 0x2028, 0x2029);

  private static final CodePointSet DIGIT = CodePointSet.range('0', '9');
  private static final CodePointSet SPACE = CodePointSet.of(' ', '\t', '\n', 0x0B, '\f', '\r');
  private static final CodePointSet WORD =
      new CodePointSet.Builder().add(DIGIT).add('a', 'z').add('A', 'Z').add('_', '_').build();
  private static final CodePointSet HORIZONTAL_SPACE =
      CodePointSet.of('\t', ' ', 0xA0, 0x1680, 0x180E, 0x202F, 0x205F, 0x3000)
          .union(CodePointSet.range(0x2000, 0x200A));
  private static final int FLAGS_OF_CLASSES =
      Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.UNICODE_CHARACTER_CLASS;

  private final Cursor cursor;
  private final Set<String> properties = new HashSet<>();
  private int foldedRanges;
  private int ranges;

  ClassParser(Cursor cursor) {
    this.cursor = cursor;
  }

  boolean isAtClassEscape() {
    return cursor.peek() == '\\' && "dDhHpPsSvVwW".indexOf(cursor.peek(1)) >= 0;
  }

  CodePointSet takeClassEscape() {
    cursor.expect("\\");
    int letter = cursor.take();
    boolean unicode = cursor.has(Pattern.UNICODE_CHARACTER_CLASS);
    CodePointSet set =
        switch (Character.toLowerCase(letter)) {
          case 'd' -> unicode ? askJdk("\\d") : DIGIT;
          case 's' -> unicode ? askJdk("\\s") : SPACE;
          case 'w' -> unicode ? askJdk("\\w") : WORD;
          case 'h' -> HORIZONTAL_SPACE;
          case 'v' -> VERTICAL_SPACE;
          default -> askJdk("\\p{" + takePropertyName() + "}");
        };
    return counted(Character.isUpperCase(letter) ? set.complement() : set);
  }

  /** A {@code ^} negates the whole class, nested classes and intersections included. */
  CodePointSet takeBracketed() {
    cursor.enter();
    cursor.expect("[");
    boolean negated = !cursor.hasGapBefore(0) && cursor.skip("^");
    CodePointSet set = takeUnion(true);
    while (cursor.skip("&&")) {
      set = counted(set.intersection(takeUnion(false)));
    }
    cursor.expect("]");
    cursor.leave();
    return counted(negated ? set.complement() : set);
  }

  /**
   * Items up to {@code ]} or {@code &&}. A bracket that comes first is a literal. After {@code &&},
   * Java has rules of its own for an empty side, for a lone ampersand, and for a side that opens
   * with a nested class, goes on without one and is followed by another {@code &&}.
   */
  private CodePointSet takeUnion(boolean first) {
    if (cursor.isAt("&&") || (!first && cursor.isAt("]"))) {
      throw new RefusedException(ReasonCode.IRREGULAR_INTERSECTION.at(cursor.offset()));
    }
    boolean opensNested = cursor.isAt("[");
    boolean hasPlainItem = false;
    CodePointSet.Builder union = new CodePointSet.Builder();
    do {
      if (!first && cursor.isAt("&")) {
        throw new RefusedException(ReasonCode.IRREGULAR_INTERSECTION.at(cursor.offset()));
      }
      hasPlainItem |= !cursor.isAt("[");
      union.add(cursor.isAt("[") ? takeBracketed() : takeItem());
    } while (!cursor.isAt("]") && !cursor.isAt("&&"));
    if (!first && opensNested && hasPlainItem && cursor.isAt("&&")) {
      throw new RefusedException(ReasonCode.IRREGULAR_INTERSECTION.at(cursor.offset()));
    }
    return union.build();
  }

  private CodePointSet takeItem() {
    if ((cursor.isAt("&") && cursor.hasGapBefore(1))
        || (cursor.isAt("\\v-") && cursor.hasGapBefore(2))) {
      // Java drops such an ampersand, and takes such a \v for the class.
      throw cursor.irregularGap();
    } else if (isAtClassEscape() && !cursor.isAt("\\v-")) {
      return takeClassEscape();
    }
    int low = takeRangeEnd();
    boolean literalDash = cursor.isAt("-[") || cursor.isAt("-]");
    if (literalDash && cursor.hasGapBefore(1)) {
      // Java takes such a bracket for the end of a range.
      throw cursor.irregularGap();
    } else if (literalDash || !cursor.isAt("-")) {
      return CaseFolding.character(low, cursor.flags, false);
    }
    cursor.expect("-");
    int high = takeRangeEnd();
    if (high < low) {
      throw cursor.invalid();
    } else if (CaseFolding.isUnicode(cursor.flags) && ++foldedRanges > RegexLimits.FOLDED_RANGES) {
      throw new RefusedException(ReasonCode.TOO_LARGE.at(cursor.offset()));
    }
    return CaseFolding.range(low, high, cursor.flags);
  }

  /** Beside a dash, {@code \v} is the vertical tab alone. */
  private int takeRangeEnd() {
    return cursor.skip("\\v") ? 0x0B : Escapes.takeCharacter(cursor);
  }

  private String takePropertyName() {
    if (cursor.skip("{")) {
      if (cursor.hasGapBefore(0)) {
        throw cursor.irregularGap();
      }
      return cursor.takeUnicodeName();
    }
    int letter = cursor.take();
    if (letter < 'A' || letter > 'Z') {
      throw cursor.invalid();
    }
    return Character.toString(letter);
  }

  private CodePointSet askJdk(String syntax) {
    int flags = cursor.flags & FLAGS_OF_CLASSES;
    if (properties.add(flags + syntax) && properties.size() > RegexLimits.PROPERTIES) {
      throw new RefusedException(ReasonCode.TOO_LARGE.at(cursor.offset()));
    }
    // Pattern.compile would turn (?u) back on beside (?U), so the flags go inline.
    String inline = cursor.has(Pattern.UNICODE_CHARACTER_CLASS) ? "(?U)" : "";
    inline += cursor.has(Pattern.UNICODE_CASE) ? "(?u)" : "(?-u)";
    inline += cursor.has(Pattern.CASE_INSENSITIVE) ? "(?i)" : "";
    try {
      return JdkClasses.members(inline + syntax);
    } catch (PatternSyntaxException unknownProperty) {
      throw cursor.invalid();
    }
  }

  private CodePointSet counted(CodePointSet set) {
    ranges += set.rangeCount();
    if (ranges > RegexLimits.CLASS_RANGES) {
      throw new RefusedException(ReasonCode.TOO_LARGE.at(cursor.offset()));
    }
    return set;
  }
}
