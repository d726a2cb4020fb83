package dev.bellows.kernels.internal.regex.simplify;

import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Atomic;
import dev.bellows.analyzer.internal.regex.tree.Node.Capture;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Node.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Builds changed copies of trees. */
public final class Trees {
  private Trees() {}

  /** The parts that every match has one after another, without the groups around them. */
  public static List<Node> inOrder(Node node) {
    if (!(node instanceof Node.Sequence
        || node instanceof Node.Capture
        || node instanceof Node.Atomic)) {
      return List.of(node);
    }
    List<Node> items = new ArrayList<>();
    for (Node child : node.children()) {
      items.addAll(inOrder(child));
    }
    return items;
  }

  /** The node with each child changed. Single characters are taken to stay as they are. */
  static Node mapChildren(Node node, UnaryOperator<Node> change) {
    if (node instanceof Chars) {
      return node;
    } else if (node instanceof Sequence sequence) {
      return mapItems(sequence, change);
    } else if (node instanceof Choice choice) {
      List<Node> branches = new ArrayList<>(choice.branches());
      branches.replaceAll(change);
      return Node.choice(branches);
    } else if (node instanceof Repeat count) {
      // Without its offset in the pattern, a count equals another that is written the same way.
      return new Repeat(change.apply(count.body()), count.min(), count.max(), count.greed(), 0);
    } else if (node instanceof Capture capture) {
      return new Capture(capture.group(), change.apply(capture.body()), capture.offset());
    } else if (node instanceof Look look) {
      return new Look(change.apply(look.body()), look.behind(), look.negated());
    }
    return node instanceof Atomic atomic ? new Atomic(change.apply(atomic.body())) : node;
  }

  private static Node mapItems(Sequence sequence, UnaryOperator<Node> change) {
    if (isWord(sequence.items())) {
      return sequence;
    }
    List<Node> items = new ArrayList<>(sequence.items());
    items.replaceAll(change);
    return concatenate(items);
  }

  /** Whether the items are several single characters, as most entries of a long list are. */
  static boolean isWord(List<Node> items) {
    for (int i = 0; i < items.size(); i++) {
      if (!(items.get(i) instanceof Chars)) {
        return false;
      }
    }
    return items.size() > 1;
  }

  /** One sequence, with the items of sequences in their place. */
  static Node concatenate(List<Node> parts) {
    List<Node> items = new ArrayList<>();
    for (Node part : parts) {
      if (part instanceof Sequence sequence) {
        items.addAll(sequence.items());
      } else {
        items.add(part);
      }
    }
    return Node.sequence(items);
  }
}
