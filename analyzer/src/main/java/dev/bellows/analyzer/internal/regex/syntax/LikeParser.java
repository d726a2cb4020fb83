package dev.bellows.analyzer.internal.regex.syntax;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.RegexLimits;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.PairRules;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads a SQL LIKE pattern as the regex that Spark makes of it. */
public final class LikeParser {
  private static final Node ANY = new Node.Chars(CodePointSet.ALL);

  private LikeParser() {}

  public static Verdict<Regex> parse(String pattern, char escape) {
    if (pattern.length() > RegexLimits.LITERAL_RUN) {
      return Verdict.unsupported(ReasonCode.TOO_LARGE.at(RegexLimits.LITERAL_RUN));
    }
    List<Node> items = new ArrayList<>(List.of(new Node.Assertion(Anchor.START)));
    for (int at = 0; at < pattern.length(); at = pattern.offsetByCodePoints(at, 1)) {
      int codePoint = pattern.codePointAt(at);
      if (codePoint == escape) {
        if (++at == pattern.length() || ("%_" + escape).indexOf(pattern.charAt(at)) < 0) {
          return Verdict.unsupported(ReasonCode.INVALID_LIKE_ESCAPE.at(at - 1));
        }
        items.add(new Node.Chars(CodePointSet.of(pattern.charAt(at))));
      } else if (codePoint == '%') {
        items.add(new Node.Repeat(ANY, 0, Node.UNBOUNDED, Node.Greed.GREEDY, at));
      } else {
        items.add(codePoint == '_' ? ANY : new Node.Chars(CodePointSet.of(codePoint)));
      }
    }
    items.add(new Node.Assertion(Anchor.END));
    // Spark 3.4 quotes each half of a supplementary literal by itself, and later releases do not.
    boolean splitsPairs = pattern.chars().anyMatch(unit -> Character.isSurrogate((char) unit));
    return Verdict.compatible(
        new Regex(
            Node.sequence(items),
            0,
            Map.of(),
            JdkClasses.WORD_CHARACTERS,
            new PairRules(splitsPairs, false, false)));
  }
}
