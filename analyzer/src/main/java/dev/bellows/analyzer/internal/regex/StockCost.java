package dev.bellows.analyzer.internal.regex;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.BackReference;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import java.util.List;

/**
 * Bounds the time and the stack that Java's matcher can need. It cannot be interrupted, so a row
 * may be sampled on it only if the worst row of that length would end well.
 *
 * <p>Time goes by the ways to match a row of n characters. A count or choice that the next byte
 * settles adds none. Each other unbounded count picks a position, and k such picks in order have
 * about n^k / k! outcomes. A loop whose body has several ways multiplies them on each iteration.
 */
public final class StockCost {
  /** The safe length of a pattern for which no row is safe. */
  public static final int NEVER_SAFE = -1;

  private static final int[] LENGTHS = {
    1 << 20, 1 << 14, 4096, 1024, 512, 256, 160, 128, 64, 32, 16, 12, 8, 4
  };

  /** The bound is loose: a real row comes to a small share of it. */
  private static final double MOST_STEPS = 1e9;

  private static final double MOST_WAYS_IN_A_LOOP = 1e5;
  private static final int MOST_FRAMES = 1500;
  private static final int FRAMES_OF_A_GROUP_LOOP = 4;

  /** Up to {@code factor * n^picks / picks!} ways, on a stack of {@code frames}. */
  private record Cost(double factor, int picks, double frames) {
    static final Cost NOTHING = new Cost(1, 0, 0);

    Cost then(Cost next) {
      if (factor == 1 && picks == 0 && frames == 0) {
        return next;
      }
      return new Cost(factor * next.factor, picks + next.picks, frames + next.frames);
    }

    double ways(int length) {
      double ways = factor;
      for (int pick = 1; pick <= picks && ways < Double.MAX_VALUE; pick++) {
        ways *= (double) (length + pick) / pick;
      }
      return ways;
    }
  }

  private final int length;

  private StockCost(int length) {
    this.length = length;
  }

  /** The longest row that is safe on Java's matcher, in bytes, or {@link #NEVER_SAFE}. */
  public static int safeLength(Node root) {
    // One more pick for where the search starts, and one for how far the last count runs.
    int picks =
        (Shapes.isAnchoredAtStart(root) ? 0 : 1)
            + (Shapes.maxChars(root) == Node.UNBOUNDED ? 1 : 0);
    Cost search = new Cost(Math.max(1, Shapes.unrolledSize(root) / 50), picks, 0);
    for (int length : LENGTHS) {
      Cost cost = search.then(new StockCost(length).of(root, ByteSet.NONE));
      if (cost.ways(length) <= MOST_STEPS && cost.frames() <= MOST_FRAMES) {
        return length;
      }
    }
    return NEVER_SAFE;
  }

  private Cost of(Node node, ByteSet follow) {
    if (node instanceof Chars chars) {
      return chars.set().size() > 2 ? new Cost(1, 0, 1) : Cost.NOTHING;
    } else if (node instanceof BackReference) {
      return new Cost(1, 0, 1);
    } else if (node instanceof Repeat repeat) {
      return ofRepeat(repeat, follow);
    } else if (node instanceof Choice choice) {
      return ofChoice(choice.branches(), follow);
    }
    Cost cost = new Cost(1, 0, node instanceof Node.Sequence ? 0 : 2);
    List<Node> children = node.children();
    ByteSet next = follow;
    for (int i = children.size() - 1; i >= 0; i--) {
      cost = of(children.get(i), next).then(cost);
      next = firstBytes(children.get(i), next);
    }
    return cost;
  }

  private Cost ofChoice(List<Node> branches, ByteSet follow) {
    ByteSet seen = ByteSet.NONE;
    Cost worst = Cost.NOTHING;
    for (Node branch : branches) {
      Cost cost = of(branch, follow);
      ByteSet first = firstBytes(branch, follow);
      boolean rivals = first.intersects(seen) || Shapes.canBeEmpty(branch);
      double factor =
          rivals ? worst.factor() + cost.factor() : Math.max(worst.factor(), cost.factor());
      int picks = Math.max(worst.picks(), cost.picks());
      worst = new Cost(factor, picks, Math.max(worst.frames(), cost.frames() + 2));
      seen = seen.union(first);
    }
    return worst;
  }

  private Cost ofRepeat(Repeat repeat, ByteSet follow) {
    Node body = repeat.body();
    ByteSet first = Shapes.firstBytes(body);
    int perIteration = Math.max(1, Shapes.minBytes(body));
    int iterations = Math.min(repeat.max(), length / perIteration + repeat.min());
    Cost once = of(body, repeat.max() > 1 ? follow.union(first) : follow);
    Cost all = once;
    if (iterations > 1) {
      // A count in the body lets each character end an iteration or not.
      double ways = Math.pow(once.factor(), iterations) * Math.pow(1 + once.picks(), length);
      boolean recurses = !Quirks.isFixedShape(body) || canChangeWidth(repeat);
      double frames = (recurses ? iterations : 1) * (once.frames() + FRAMES_OF_A_GROUP_LOOP);
      all = new Cost(ways > MOST_WAYS_IN_A_LOOP ? Double.POSITIVE_INFINITY : ways, 0, frames);
    }
    if (repeat.min() == repeat.max() || !(first.intersects(follow) || Shapes.canBeEmpty(body))) {
      return all;
    }
    long stops = (long) repeat.max() - repeat.min() + 1;
    return all.then(stops < length ? new Cost(stops, 0, 1) : new Cost(1, 1, 1));
  }

  /** Java recurses when the UTF-16 width of an iteration changes, but for a plain star or plus. */
  private static boolean canChangeWidth(Repeat repeat) {
    boolean plain = repeat.body() instanceof Chars && repeat.max() == Node.UNBOUNDED;
    return !plain && repeat.body().has(StockCost::hasSeveralWidths);
  }

  private static boolean hasSeveralWidths(Node node) {
    // A group inside a look-ahead gives a reference in the same loop a new width each time.
    return (node instanceof Chars chars && chars.set().maxBytes() == 4)
        || (node instanceof Node.Look && node.has(Node.Capture.class::isInstance));
  }

  private static ByteSet firstBytes(Node node, ByteSet follow) {
    ByteSet first = Shapes.firstBytes(node);
    return Shapes.canBeEmpty(node) ? first.union(follow) : first;
  }
}
