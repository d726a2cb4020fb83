package dev.bellows.kernels.internal.regex.prefilter;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.Atomic;
import dev.bellows.analyzer.internal.regex.tree.Node.Capture;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Node.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Picks the {@link RequiredBytes} of a pattern that are cheapest to scan for. It tries each place
 * in the pattern's sequence where a stretch of known bytes starts. For an alternation, it combines
 * the best of each branch.
 */
public final class RequiredBytesSearch {
  /** One try covers the next dozen or so known bytes, so a long literal is tried at intervals. */
  private static final int ITEMS_BETWEEN_TRIES = 12;

  private int triesLeft = 200;

  private RequiredBytesSearch() {}

  public static Optional<RequiredBytes> best(Node root) {
    return new RequiredBytesSearch().bestOf(root);
  }

  /**
   * The best of what lies past a {@code .*}, for a pattern that is anchored at the start: an engine
   * gets to the rest as soon as a scan. In {@code ^\d+ .*WARN.* ms$} that is {@code WARN}.
   *
   * @param endIsTested whether the row's last bytes have been looked at, so that a scan for them
   *     would reject nothing more
   */
  public static Optional<RequiredBytes> bestInMiddle(Node root, boolean endIsTested) {
    List<Node> items = required(root);
    int end = items.size();
    while (endIsTested && end > 0 && !Extent.of(items.get(end - 1)).isBoundless()) {
      end--;
    }
    List<RequiredBytes> found = new RequiredBytesSearch().allOf(items.subList(0, end));
    found.removeIf(each -> !each.before().isBoundless());
    return cheapest(found);
  }

  private Optional<RequiredBytes> bestOf(Node node) {
    return cheapest(allOf(required(node)));
  }

  private static Optional<RequiredBytes> cheapest(List<RequiredBytes> found) {
    RequiredBytes best = null;
    for (RequiredBytes next : found) {
      best = best == null || next.cost() < best.cost() ? next : best;
    }
    return Optional.ofNullable(best);
  }

  private List<RequiredBytes> allOf(List<Node> items) {
    List<RequiredBytes> found = new ArrayList<>();
    Extent before = Extent.NOTHING;
    for (int i = 0; i < items.size() && triesLeft > 0; i++) {
      Node item = items.get(i);
      if (i > 0) {
        before = before.then(Extent.of(items.get(i - 1)));
      }
      if (i % ITEMS_BETWEEN_TRIES == 0 || !isOneByte(items.get(i - 1))) {
        triesLeft--;
        List<Node> rest = items.subList(i, items.size());
        add(RequiredBytes.of(LiteralExtractor.beginnings(rest), before), found);
      }
      Optional<RequiredBytes> inner = bestInside(item);
      if (inner.isPresent()) {
        found.add(inner.get().after(before));
      }
      if (item instanceof Repeat repeat && repeat.min() > 0 && repeat.min() < repeat.max()) {
        add(atEndOf(repeat, items.subList(i + 1, items.size()), before), found);
      }
    }
    return found;
  }

  private static void add(Optional<RequiredBytes> bytes, List<RequiredBytes> found) {
    if (bytes.isPresent()) {
      found.add(bytes.get());
    }
  }

  /**
   * The last iterations of a loop stand right before what follows it: {@code \d+ ms} holds {@code
   * \d ms}.
   */
  private Optional<RequiredBytes> atEndOf(Repeat loop, List<Node> rest, Extent before) {
    triesLeft--;
    List<Node> items = new ArrayList<>(List.of(loop.withCount(loop.min(), loop.min())));
    items.addAll(rest);
    int extra = loop.max() == Node.UNBOUNDED ? Node.UNBOUNDED : loop.max() - loop.min();
    return RequiredBytes.of(
        LiteralExtractor.beginnings(items), before.then(Extent.of(loop.withCount(0, extra))));
  }

  private Optional<RequiredBytes> bestInside(Node item) {
    if (item instanceof Repeat repeat && repeat.min() > 0 && !(repeat.body() instanceof Chars)) {
      return bestOf(repeat.body());
    }
    if (!(item instanceof Choice choice)
        || choice.branches().size() > LiteralExtractor.MOST_ALTERNATIVES) {
      return Optional.empty();
    }
    List<List<ByteSet>> alternatives = new ArrayList<>();
    Extent before = null;
    for (Node branch : choice.branches()) {
      RequiredBytes part = bestOf(branch).orElse(null);
      if (part == null) {
        return Optional.empty();
      }
      alternatives.addAll(part.alternatives());
      before = before == null ? part.before() : before.or(part.before());
    }
    return before == null ? Optional.empty() : RequiredBytes.of(alternatives, before);
  }

  /** The parts of a match that take characters, one after another. */
  static List<Node> required(Node node) {
    List<Node> items = new ArrayList<>();
    addRequired(node, items);
    return items;
  }

  private static void addRequired(Node node, List<Node> items) {
    if (node instanceof Sequence || node instanceof Capture || node instanceof Atomic) {
      for (Node child : node.children()) {
        addRequired(child, items);
      }
    } else if (!(node instanceof Look || node instanceof Assertion)) {
      items.add(node);
    }
  }

  private static boolean isOneByte(Node node) {
    return node instanceof Chars chars && chars.set().isAscii();
  }
}
