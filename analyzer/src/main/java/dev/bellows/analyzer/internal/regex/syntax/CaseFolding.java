package dev.bellows.analyzer.internal.regex.syntax;

import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node.CaseRule;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Which characters Java takes for the same under {@code (?i)} and {@code (?iu)}. */
final class CaseFolding {
  private static final int CASE_DISTANCE = 'a' - 'A';

  /** Made once, because a long list of keywords uses the same few sets again and again. */
  private static final List<CodePointSet> ASCII = asciiCharacters(0);

  private static final List<CodePointSet> ASCII_IN_ANY_CASE =
      asciiCharacters(Pattern.CASE_INSENSITIVE);

  private CaseFolding() {}

  private static List<CodePointSet> asciiCharacters(int flags) {
    return IntStream.range(0, 0x80).mapToObj(ascii -> range(ascii, ascii, flags)).toList();
  }

  static boolean isUnicode(int flags) {
    return (flags & Pattern.CASE_INSENSITIVE) != 0 && (flags & Pattern.UNICODE_CASE) != 0;
  }

  static CaseRule rule(int flags) {
    if ((flags & Pattern.CASE_INSENSITIVE) == 0) {
      return CaseRule.SAME_CASE;
    }
    return isUnicode(flags) ? CaseRule.ANY_UNICODE_CASE : CaseRule.ANY_ASCII_CASE;
  }

  /** The set, and all that the rule takes for one of its members. */
  static CodePointSet inAnyCase(CodePointSet set, CaseRule rule) {
    Collection<CodePointSet> letters =
        switch (rule) {
          case SAME_CASE -> List.of();
          case ANY_ASCII_CASE -> ASCII_IN_ANY_CASE;
          case ANY_UNICODE_CASE -> Unicode.BY_FOLDED.values();
        };
    CodePointSet.Builder members = new CodePointSet.Builder().add(set);
    for (CodePointSet cases : letters) {
      for (int member : cases.members()) {
        if (set.contains(member)) {
          members.add(cases);
          break;
        }
      }
    }
    return members.build();
  }

  /**
   * What a literal matches.
   *
   * @param inRun whether it has literal neighbours. A lone {@code ß} has no upper case, so Java
   *     does not fold it; in a run it also matches the capital that folds to it.
   */
  static CodePointSet character(int codePoint, int flags, boolean inRun) {
    if (!isUnicode(flags)) {
      List<CodePointSet> shared =
          (flags & Pattern.CASE_INSENSITIVE) == 0 ? ASCII : ASCII_IN_ANY_CASE;
      return codePoint < shared.size() ? shared.get(codePoint) : CodePointSet.of(codePoint);
    }
    int folded = fold(codePoint);
    if (!inRun && folded == Character.toUpperCase(codePoint)) {
      return CodePointSet.of(codePoint);
    }
    return Unicode.BY_FOLDED.getOrDefault(folded, CodePointSet.of(folded));
  }

  /** What a range in a class matches. */
  static CodePointSet range(int low, int high, int flags) {
    if ((flags & Pattern.CASE_INSENSITIVE) == 0) {
      return CodePointSet.range(low, high);
    }
    CodePointSet.Builder members = new CodePointSet.Builder().add(low, high);
    if (isUnicode(flags)) {
      String syntax = "(?iu)[\\x{%x}-\\x{%x}]".formatted(low, high);
      for (Matcher found = Pattern.compile(syntax).matcher(Unicode.CASED); found.find(); ) {
        int codePoint = Unicode.CASED.codePointAt(found.start());
        members.add(codePoint, codePoint);
      }
    } else {
      members.add(Math.max(low, 'A') + CASE_DISTANCE, Math.min(high, 'Z') + CASE_DISTANCE);
      members.add(Math.max(low, 'a') - CASE_DISTANCE, Math.min(high, 'z') - CASE_DISTANCE);
    }
    return members.build();
  }

  private static int fold(int codePoint) {
    return Character.toLowerCase(Character.toUpperCase(codePoint));
  }

  /** Built on the first use of {@code (?iu)}. Only the first two planes have letters with case. */
  private static final class Unicode {
    static final Map<Integer, CodePointSet> BY_FOLDED = new HashMap<>();
    static final String CASED;

    static {
      StringBuilder cased = new StringBuilder();
      for (int codePoint = 0; codePoint < 0x20000; codePoint++) {
        int folded = fold(codePoint);
        if (folded != codePoint) {
          BY_FOLDED.merge(folded, CodePointSet.of(folded, codePoint), CodePointSet::union);
        }
        if (folded != codePoint || Character.toUpperCase(codePoint) != codePoint) {
          cased.appendCodePoint(codePoint).appendCodePoint(folded);
        }
      }
      CASED = cased.toString();
    }

    private Unicode() {}
  }
}
