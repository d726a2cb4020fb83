package dev.bellows.analyzer.internal.regex.tree;

import java.util.Map;
import java.util.function.IntPredicate;

/**
 * A parsed pattern.
 *
 * @param groupCount the number of capturing groups, not counting the whole match
 * @param wordCharacters what {@code \b} takes for a word character, accent marks aside
 */
public record Regex(
    Node root,
    int groupCount,
    Map<String, Integer> groupNames,
    IntPredicate wordCharacters,
    PairRules pairRules) {

  /** Whether Spark may find what a search over whole characters would not, in a row with a pair. */
  public boolean splitsPairs() {
    return pairRules.declinesRows() || pairRules.searchesInside();
  }

  /**
   * Whether Java can throw on a row with a supplementary character, even one that has no match. So
   * no filter may answer for such a row.
   *
   * <p>JDK 17 does that for {@code (?i)(.)\1}: it compares on past the end of a group that holds a
   * surrogate pair.
   */
  public boolean canThrowOnPairs() {
    return root.has(Regex::comparesPairsInAnyCase);
  }

  /** Whether this node is a cause of {@link #canThrowOnPairs}. */
  public static boolean comparesPairsInAnyCase(Node node) {
    return node instanceof Node.BackReference reference
        && reference.caseRule() != Node.CaseRule.SAME_CASE
        && reference.has(part -> part instanceof Node.Chars any && any.set().maxBytes() == 4);
  }

  public Regex withRoot(Node newRoot) {
    return new Regex(newRoot, groupCount, groupNames, wordCharacters, pairRules);
  }
}
