package dev.bellows.kernels.internal.regex.dfa;

import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.Atomic;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Greed;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Node.Sequence;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A pattern as a graph of numbered nodes: each takes a character, tests an anchor or forks. */
final class Nfa {
  static final int MATCH = 0;
  static final int NO_NODE = -1;

  /**
   * @param set what it takes, or null
   * @param anchor what must hold, or null
   * @param other a second way on, or {@link #NO_NODE}
   */
  record NfaNode(@Nullable CodePointSet set, @Nullable Anchor anchor, int next, int other) {}

  private final List<NfaNode> nodes = new ArrayList<>();
  private final Set<CodePointSet> sets = new HashSet<>();
  private final Set<Anchor> anchors = EnumSet.noneOf(Anchor.class);
  private final int start;

  Nfa(Node root) {
    add(new NfaNode(null, null, NO_NODE, NO_NODE));
    start = compile(root, MATCH);
  }

  /** The nodes that writing out the counts of single characters adds to a tree. */
  static long nodesForCounts(Node root) {
    return size(root) - Shapes.unrolledSize(root);
  }

  private static long size(Node node) {
    long size = node instanceof Sequence ? 0 : 1;
    for (Node child : node.children()) {
      size += child instanceof Chars ? 1 : size(child);
    }
    return Shapes.saturated(node instanceof Repeat repeat ? size * Shapes.copies(repeat) : size);
  }

  int start() {
    return start;
  }

  int size() {
    return nodes.size();
  }

  NfaNode node(int id) {
    return nodes.get(id);
  }

  Set<CodePointSet> sets() {
    return sets;
  }

  Set<Anchor> anchors() {
    return anchors;
  }

  private int compile(Node node, int next) {
    if (node instanceof Look
        || node instanceof Atomic
        || node instanceof Node.BackReference
        || (node instanceof Repeat count && count.greed() == Greed.POSSESSIVE)) {
      throw new IllegalArgumentException(
          "an NFA cannot hold this " + node.getClass().getSimpleName());
    } else if (node instanceof Chars chars) {
      sets.add(chars.set());
      return add(new NfaNode(chars.set(), null, next, NO_NODE));
    } else if (node instanceof Assertion assertion) {
      anchors.add(assertion.anchor());
      return add(new NfaNode(null, assertion.anchor(), next, NO_NODE));
    } else if (node instanceof Repeat repeat) {
      return compileRepeat(repeat, next);
    }
    List<Node> children = node.children();
    int entry = next;
    for (int i = children.size() - 1; i >= 0; i--) {
      boolean forks = node instanceof Choice && i < children.size() - 1;
      entry =
          forks
              ? add(fork(compile(children.get(i), next), entry))
              : compile(children.get(i), entry);
    }
    return entry;
  }

  private int compileRepeat(Repeat repeat, int next) {
    int entry = next;
    if (repeat.max() == Node.UNBOUNDED) {
      entry = add(fork(next, NO_NODE));
      nodes.set(entry, fork(compile(repeat.body(), entry), next));
    } else {
      for (int i = repeat.min(); i < repeat.max(); i++) {
        entry = add(fork(compile(repeat.body(), entry), next));
      }
    }
    for (int i = 0; i < repeat.min(); i++) {
      entry = compile(repeat.body(), entry);
    }
    return entry;
  }

  private static NfaNode fork(int next, int other) {
    return new NfaNode(null, null, next, other);
  }

  private int add(NfaNode node) {
    nodes.add(node);
    return nodes.size() - 1;
  }
}
