package dev.bellows.analyzer.internal.regex.tree;

/**
 * The ways in which it shows on a pattern that Java reads UTF-16, where a supplementary character
 * such as an emoji is a pair of surrogates.
 *
 * @param declinesRows whether a kernel has to decline each row that holds a pair
 * @param searchesInside whether a search also starts between the halves of a pair, and can find a
 *     match there that it would not find before the pair
 * @param looksBackByUnits whether a look-behind can go wrong on a pair, so that a kernel has to
 *     decline a row once it looks back across one
 */
public record PairRules(boolean declinesRows, boolean searchesInside, boolean looksBackByUnits) {
  public static final CodePointSet LOW_HALVES =
      CodePointSet.range(Character.MIN_LOW_SURROGATE, Character.MAX_LOW_SURROGATE);

  public static final CodePointSet PAIRS =
      CodePointSet.range(Character.MIN_SUPPLEMENTARY_CODE_POINT, Character.MAX_CODE_POINT);

  private static final CodePointSet PAIRS_AND_HALVES =
      CodePointSet.range(Character.MIN_SURROGATE, Character.MAX_SURROGATE).union(PAIRS);

  /** Whether the node is a look-behind whose body can take a pair or half of one. */
  public static boolean looksBackAtPairs(Node node) {
    return node instanceof Node.Look look
        && look.behind()
        && look.has(
            part -> part instanceof Node.Chars any && any.set().intersects(PAIRS_AND_HALVES));
  }

  /** False if the node surely has no match that starts between the halves of a pair. */
  public static boolean canMatchInside(Node node) {
    return Inside.of(node).canMatch();
  }

  /** What a node may do between the halves of a pair: match nothing, or take the low half. */
  private record Inside(boolean passes, boolean takesHalf) {
    boolean canMatch() {
      return passes || takesHalf;
    }

    static Inside of(Node node) {
      if (node instanceof Node.Chars chars) {
        return new Inside(false, chars.set().intersects(LOW_HALVES));
      } else if (node instanceof Node.Assertion assertion) {
        return new Inside(assertion.anchor() == Anchor.NO_WORD_BOUNDARY, false);
      } else if (node instanceof Node.Look look) {
        // Nothing takes the high half alone, so only an empty match ends here.
        Inside body = of(look.body());
        return new Inside(look.negated() || (look.behind() ? body.passes : body.canMatch()), false);
      }
      boolean choice = node instanceof Node.Choice;
      boolean passes = !choice;
      boolean takesHalf = false;
      for (Node child : node.children()) {
        Inside part = of(child);
        takesHalf |= part.takesHalf;
        passes = choice ? passes || part.passes : part.passes;
        if (!choice && !passes) {
          break;
        }
      }
      return new Inside(
          passes || (node instanceof Node.Repeat repeat && repeat.min() == 0), takesHalf);
    }
  }
}
