package dev.bellows.analyzer.internal.regex.syntax;

import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.Atomic;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.PairRules;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Finds a pattern's {@link PairRules}.
 *
 * <p>Java may start a search between the halves of a surrogate pair. As a rule that finds nothing
 * new, since what takes the low half would have taken the whole pair one position earlier. {@code
 * \B}, look-arounds and atomic groups can tell the two positions apart.
 *
 * <p>A look-behind measures its width in UTF-16 units, unless a supplementary character is written
 * as itself in it or later in the pattern. So {@code (?<!\p{L})} tests the low half of a pair.
 */
final class SurrogatePairs {
  /** The only position in it at which {@code \B} holds is inside the pair. */
  private static final String PROBE = "a\uD83D\uDE00b";

  private final String pattern;
  private int lastLiteralPair;
  private boolean looksBackByUnits;

  SurrogatePairs(String pattern) {
    this.pattern = pattern;
    lastLiteralPair = pattern.length() - 1;
    while (lastLiteralPair >= 0 && !Character.isSurrogate(pattern.charAt(lastLiteralPair))) {
      lastLiteralPair--;
    }
  }

  /** The look-behind that starts at {@code offset}, as it acts on whole characters if it can. */
  Look onWholeCharacters(Look look, int offset) {
    if (!PairRules.looksBackAtPairs(look)) {
      return look;
    }
    List<Node> branches = new ArrayList<>();
    for (Node branch : look.body() instanceof Choice any ? any.branches() : List.of(look.body())) {
      if (branch instanceof Chars chars && treatsLowHalvesAlike(chars.set())) {
        branches.add(lastLiteralPair > offset ? chars : new Chars(byLowHalf(chars.set())));
      } else if (branch instanceof Assertion at && at.anchor() != Anchor.NO_WORD_BOUNDARY) {
        branches.add(branch);
      } else {
        looksBackByUnits = true;
        return look;
      }
    }
    return new Look(Node.choice(branches), true, look.negated());
  }

  private static boolean treatsLowHalvesAlike(CodePointSet set) {
    return !set.intersects(PairRules.LOW_HALVES)
        || !set.complement().intersects(PairRules.LOW_HALVES);
  }

  /** The set with all pairs if it has their low halves, and otherwise with none. */
  private static CodePointSet byLowHalf(CodePointSet set) {
    return set.intersects(PairRules.LOW_HALVES)
        ? set.union(PairRules.PAIRS)
        : set.intersection(PairRules.PAIRS.complement());
  }

  /**
   * @param closing what ends a quote or comment that is open at the pattern's end
   */
  PairRules rulesOf(Node root, String closing) {
    boolean searchesInside =
        PairRules.canMatchInside(root)
            && root.has(SurrogatePairs::tellsPositionsApart)
            && javaStartsInside(closing);
    return new PairRules(root.has(Regex::comparesPairsInAnyCase), searchesInside, looksBackByUnits);
  }

  private static boolean tellsPositionsApart(Node node) {
    return node instanceof Look
        || node instanceof Atomic
        || (node instanceof Assertion assertion && assertion.anchor() == Anchor.NO_WORD_BOUNDARY);
  }

  /**
   * Java steps over pairs if the pattern has one of many constructs anywhere, even in a branch that
   * is never tried. So the running JDK is asked, with the pattern as such a branch.
   */
  private boolean javaStartsInside(String closing) {
    try {
      return Pattern.compile("\\B(?:|" + pattern + closing + ")").matcher(PROBE).find();
    } catch (PatternSyntaxException rejected) {
      // The oracle goes on to refuse the pattern, with Java's offset.
      return true;
    }
  }
}
