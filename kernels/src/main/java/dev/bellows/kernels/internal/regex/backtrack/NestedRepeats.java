package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Capture;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Greed;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Node.Sequence;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps a loop from trying each way to share one run of characters among its iterations.
 *
 * <p>In {@code (\w+ ?)+!}, a letter that {@code \w+} gives back can only be taken by the same run
 * in the next iteration, which ends where this one has failed already. So the run may as well be
 * possessive. {@code (\w+ ?)+s} does not qualify, since what follows the loop can take a letter.
 *
 * <p>This holds only for a pattern without back-references, where groups do not decide a match.
 */
final class NestedRepeats {
  private NestedRepeats() {}

  /**
   * A count with the same matches, in the same order.
   *
   * @param following the bytes with which the rest of the pattern can start
   */
  static Repeat simplify(Repeat loop, ByteSet following) {
    Node body = loop.body();
    if (loop.min() > 1
        || loop.max() != Node.UNBOUNDED
        || body instanceof Chars
        || Shapes.canBeEmpty(body)) {
      return loop;
    } else if (loop.greed() == Greed.GREEDY
        && body instanceof Repeat run
        && isGreedyRun(run)
        && run.min() == 1) {
      return run.withCount(loop.min(), Node.UNBOUNDED);
    }
    return new Repeat(settle(body, following), loop.min(), loop.max(), loop.greed(), loop.offset());
  }

  /**
   * Makes the run that starts an iteration possessive, if nothing else can take its characters.
   *
   * @param rivals the bytes that the rest of the iteration, another branch or what follows the loop
   *     can start with
   */
  private static Node settle(Node node, ByteSet rivals) {
    if (node instanceof Capture capture) {
      return new Capture(capture.group(), settle(capture.body(), rivals), capture.offset());
    } else if (node instanceof Choice choice) {
      return settleBranches(choice.branches(), rivals);
    } else if (node instanceof Sequence sequence && sequence.items().size() > 1) {
      return settleItems(sequence.items(), rivals);
    } else if (node instanceof Repeat run
        && isGreedyRun(run)
        && !Shapes.firstBytes(run).intersects(rivals)) {
      return new Repeat(run.body(), run.min(), run.max(), Greed.POSSESSIVE, run.offset());
    }
    return node;
  }

  private static Node settleBranches(List<Node> branches, ByteSet rivals) {
    ByteSet[] later = new ByteSet[branches.size()];
    later[later.length - 1] = ByteSet.NONE;
    for (int i = later.length - 1; i > 0; i--) {
      later[i - 1] = later[i].union(Shapes.firstBytes(branches.get(i)));
    }
    List<Node> settled = new ArrayList<>();
    ByteSet earlier = rivals;
    for (int i = 0; i < later.length; i++) {
      settled.add(settle(branches.get(i), earlier.union(later[i])));
      earlier = earlier.union(Shapes.firstBytes(branches.get(i)));
    }
    return Node.choice(settled);
  }

  /** One character may precede the run, as in {@code [a-z]\w*}: it cannot pass the run's end. */
  private static Node settleItems(List<Node> items, ByteSet rivals) {
    int run = items.get(0) instanceof Chars && isGreedyRun(items.get(1)) ? 1 : 0;
    ByteSet after = Shapes.firstBytes(new Sequence(items.subList(run + 1, items.size())));
    List<Node> settled = new ArrayList<>(items);
    settled.set(run, settle(items.get(run), rivals.union(after)));
    return Node.sequence(settled);
  }

  private static boolean isGreedyRun(Node node) {
    return node instanceof Repeat run
        && run.body() instanceof Chars
        && run.max() == Node.UNBOUNDED
        && run.greed() == Greed.GREEDY;
  }
}
