package dev.bellows.analyzer.internal.regex;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import java.util.function.Predicate;

/**
 * Suggests an admitted pattern in place of one that is not, by editing its text. A suggestion is
 * for a person to check: it has the same purpose, and not always the same captures.
 */
final class Rewrites {
  private static final int LONGEST_PATTERN = 500;

  /** An escape, a simple class or a plain character. */
  private static final String ATOM = "(?:\\\\.|\\[[^\\[\\]]+\\]|[^\\\\()\\[\\]|])";

  private Rewrites() {}

  static Verdict<Regex> suggest(String pattern, Verdict<Regex> verdict, Predicate<String> admits) {
    Refusal refusal = verdict.level().refusal().orElse(null);
    if (refusal == null || pattern.length() > LONGEST_PATTERN) {
      return verdict;
    }
    int offset = Math.max(0, Math.min(refusal.offset(), pattern.length()));
    String rewrite = edit(pattern, refusal.code(), offset);
    if (rewrite.equals(pattern) || !admits.test(rewrite)) {
      return verdict;
    }
    Refusal advised = refusal.withRewrite(rewrite);
    Regex regex = verdict.product();
    return regex == null ? Verdict.unsupported(advised) : Verdict.incompatible(advised, regex);
  }

  private static String edit(String pattern, ReasonCode code, int offset) {
    String before = pattern.substring(0, offset);
    String rest = pattern.substring(offset);
    return switch (code) {
      case INVALID_PATTERN -> pattern.replace("(?P<", "(?<").replaceAll("\\{,(\\d+\\})", "{0,$1");
      case GRAPHEME -> pattern.replace("\\X", "(?:\\P{M}\\p{M}*)");
      case PREVIOUS_MATCH -> before + rest.replaceFirst("^\\\\G", "\\\\A");
      case COUNT_OF_NOTHING -> before + rest.replaceFirst("^\\{[\\d,]+\\}[?+]?", "");
      case LINE_BREAK_IN_LOOP -> pattern.replace("\\R", "(?:\\r\\n|\\v)");
      case UNBOUNDED_LOOK_BEHIND -> before + boundFirstCount(rest);
      case EMPTY_LOOP -> pattern.replaceAll("(\\((?:\\?:)?" + ATOM + ")\\*\\)[*+]", "$1*)");
      case NESTED_REPEATED_CAPTURE ->
          before + rest.replaceFirst("^\\((" + ATOM + ")\\)\\+", "$1*($1)");
      default -> pattern;
    };
  }

  private static String boundFirstCount(String lookBehind) {
    String upToCount = "^(\\(\\?<[=!]" + ATOM + "+?)";
    return lookBehind
        .replaceFirst(upToCount + "\\*", "$1{0,100}")
        .replaceFirst(upToCount + "\\+", "$1{1,100}");
  }
}
