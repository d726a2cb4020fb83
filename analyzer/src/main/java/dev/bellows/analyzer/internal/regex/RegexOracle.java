package dev.bellows.analyzer.internal.regex;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.syntax.LikeParser;
import dev.bellows.analyzer.internal.regex.syntax.RegexParser;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Says whether a kernel may run a pattern. It admits only what its parser recognises construct by
 * construct and the running JDK compiles too.
 */
public final class RegexOracle {
  /** Spark's default collation, and the only one on Spark 3. */
  public static final int UTF8_BINARY = 0;

  private RegexOracle() {}

  /** The level for a flavor, where {@link Flavor#CAPTURES} asks for every group. */
  public static SupportLevel supportLevel(String pattern, int collationId, Flavor flavor) {
    return judge(pattern, collationId, flavor, regex -> group -> flavor == Flavor.CAPTURES).level();
  }

  /**
   * The level and the tree.
   *
   * @param wantedGroups given the parsed pattern, says which groups the caller reads
   */
  public static Verdict<Regex> judge(
      String pattern, int collationId, Flavor flavor, Function<Regex, IntPredicate> wantedGroups) {
    if (collationId != UTF8_BINARY) {
      return Verdict.unsupported(ReasonCode.COLLATION.refusal());
    }
    Verdict<Regex> verdict = judgeAsWritten(pattern, flavor, wantedGroups);
    return Rewrites.suggest(
        pattern,
        verdict,
        rewrite -> judgeAsWritten(rewrite, flavor, wantedGroups).level().refusal().isEmpty());
  }

  /** The level and the tree of a SQL LIKE pattern. */
  public static Verdict<Regex> judgeLike(String pattern, char escape, int collationId) {
    return collationId == UTF8_BINARY
        ? LikeParser.parse(pattern, escape)
        : Verdict.unsupported(ReasonCode.COLLATION.refusal());
  }

  private static Verdict<Regex> judgeAsWritten(
      String pattern, Flavor flavor, Function<Regex, IntPredicate> wantedGroups) {
    Verdict<Regex> parsed = RegexParser.parse(pattern);
    Regex regex = parsed.product();
    if (regex == null) {
      return parsed;
    }
    try {
      Pattern.compile(pattern);
    } catch (PatternSyntaxException rejected) {
      return Verdict.unsupported(ReasonCode.INVALID_PATTERN.at(rejected.getIndex()));
    }
    return Quirks.find(regex.root(), flavor, wantedGroups.apply(regex))
        .map(quirk -> Verdict.incompatible(quirk, regex))
        .orElse(parsed);
  }
}
