package dev.bellows.kernels.internal.regex.simplify;

import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.Atomic;
import dev.bellows.analyzer.internal.regex.tree.Node.BackReference;
import dev.bellows.analyzer.internal.regex.tree.Node.Capture;
import dev.bellows.analyzer.internal.regex.tree.Node.Greed;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Node.Sequence;

/**
 * Turns any pattern into one that a DFA can run, and that has a match starting wherever the pattern
 * has one. It may have more: {@code crawl(?!space)\d{20}} becomes {@code crawl\d{8}}.
 */
public final class Relaxer {
  /** A DFA needs states for each step of a count, so larger counts lose their bounds. */
  private static final int LARGEST_COUNT = 8;

  private Relaxer() {}

  public static Node relax(Node root) {
    return Trimmer.trimEnd(widen(root));
  }

  private static Node widen(Node node) {
    if (node instanceof Look) {
      return Sequence.EMPTY;
    } else if (node instanceof Capture || node instanceof Atomic || node instanceof BackReference) {
      return widen(node.children().get(0));
    } else if (node instanceof Repeat count) {
      int max = count.max() > LARGEST_COUNT ? Node.UNBOUNDED : count.max();
      int min = Math.min(count.min(), LARGEST_COUNT);
      return new Repeat(widen(count.body()), min, max, Greed.GREEDY, 0);
    } else if (node instanceof Assertion assertion) {
      // A DFA cannot see whether a line is the last, so it takes the end of any line.
      return assertion.anchor().endsLastLine() ? endOfAnyLine(assertion.anchor()) : node;
    }
    return Trees.mapChildren(node, Relaxer::widen);
  }

  private static Node endOfAnyLine(Anchor anchor) {
    return new Assertion(anchor == Anchor.LAST_LINE_END ? Anchor.LINE_END : Anchor.UNIX_LINE_END);
  }
}
