package dev.bellows.kernels.internal.regex.prefilter;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Shapes;

/** How long a part of a match can be, and which bytes it can hold. */
public record Extent(int minBytes, int maxBytes, ByteSet alphabet) {
  static final Extent NOTHING = new Extent(0, 0, ByteSet.NONE);
  static final Extent ANYTHING = new Extent(0, Node.UNBOUNDED, ByteSet.ALL);

  public static Extent of(Node node) {
    if (node instanceof Chars chars) {
      return new Extent(chars.set().minBytes(), chars.set().maxBytes(), chars.set().allBytes());
    }
    return new Extent(Shapes.minBytes(node), Shapes.maxBytes(node), Shapes.alphabet(node));
  }

  Extent then(Extent next) {
    return new Extent(
        Shapes.saturated((long) minBytes + next.minBytes),
        Shapes.saturated((long) maxBytes + next.maxBytes),
        alphabet.union(next.alphabet));
  }

  Extent or(Extent other) {
    return new Extent(
        Math.min(minBytes, other.minBytes),
        Math.max(maxBytes, other.maxBytes),
        alphabet.union(other.alphabet));
  }

  /** Whether it takes nearly any byte any number of times, as {@code .*} does. */
  public boolean isBoundless() {
    return maxBytes == Node.UNBOUNDED && ByteFrequencies.of(ByteSet.ALL.minus(alphabet)) < 0.002;
  }
}
