package dev.bellows.kernels.internal.regex.simplify;

import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Greed;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Node.Sequence;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Cuts from both ends of a flat tree what cannot change whether a row has a match. It moves the
 * match, so it is for booleans only.
 *
 * <p>{@code .*\d+ ms\w*} is found wherever {@code \d ms} is, and {@code (?s)^.*a} wherever {@code
 * a} is. A possessive count stays, since it can keep the rest from matching.
 */
public final class Trimmer {
  private Trimmer() {}

  public static Node trim(Node root) {
    return trim(trim(root, false), true);
  }

  /** Cuts from the end alone, so that matches still start where they did. */
  static Node trimEnd(Node root) {
    return trim(root, true);
  }

  private static Node trim(Node node, boolean atEnd) {
    if (node instanceof Sequence sequence && Trees.isWord(sequence.items())) {
      return node;
    }
    List<Node> inward = new ArrayList<>(node.asItems());
    if (atEnd) {
      Collections.reverse(inward);
    }
    int edge = inward.size() > 1 && spansAnything(inward.get(0), inward.get(1), atEnd) ? 1 : 0;
    for (; edge < inward.size(); edge++) {
      inward.set(edge, trimItem(inward.get(edge), atEnd));
      if (!isEmpty(inward.get(edge))) {
        break;
      }
    }
    List<Node> kept = inward.subList(edge, inward.size());
    if (atEnd) {
      Collections.reverse(kept);
    }
    return Trees.concatenate(kept);
  }

  private static Node trimItem(Node item, boolean atEnd) {
    if (item.has(Node.Capture.class::isInstance)) {
      // A back-reference reads this group.
      return item;
    } else if (item instanceof Repeat repeat && repeat.greed() != Greed.POSSESSIVE) {
      return switch (repeat.min()) {
        case 0 -> Sequence.EMPTY;
        case 1 -> trim(repeat.body(), atEnd);
        default -> repeat.withCount(repeat.min(), repeat.min());
      };
    } else if (item instanceof Choice choice) {
      List<Node> branches = new ArrayList<>();
      for (Node branch : choice.branches()) {
        Node trimmed = trim(branch, atEnd);
        if (isEmpty(trimmed)) {
          return trimmed;
        }
        branches.add(trimmed);
      }
      return Node.choice(branches);
    }
    return item;
  }

  private static boolean isEmpty(Node node) {
    return node instanceof Sequence sequence && sequence.items().isEmpty();
  }

  /** Whether the two are an anchor at the row's edge and a loop that always reaches it. */
  private static boolean spansAnything(Node outer, Node inner, boolean atEnd) {
    return (atEnd ? Shapes.isAnchoredAtEnd(outer) : Shapes.isAnchoredAtStart(outer))
        && outer instanceof Assertion
        && inner instanceof Repeat repeat
        && repeat.max() == Node.UNBOUNDED
        && repeat.greed() != Greed.POSSESSIVE
        && repeat.body() instanceof Chars chars
        && chars.set().equals(CodePointSet.ALL);
  }
}
