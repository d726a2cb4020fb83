package dev.bellows.kernels.internal.regex.prefilter;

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
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Picks the cheapest {@link Fingerprint} of a pattern. It tries each place in the pattern's
 * sequence where a new stretch of known bytes starts, and for a choice the best of each branch
 * together.
 */
final class FingerprintSearch {
  /**
   * Known bytes that follow each other are all in the expansion from the first, up to its limit.
   */
  private static final int ITEMS_BETWEEN_TRIES = 12;

  private int triesLeft = 200;

  private FingerprintSearch() {}

  static Optional<Fingerprint> best(Node root) {
    return new FingerprintSearch().bestOf(root);
  }

  /**
   * The best of what lies past a {@code .*}, for a pattern that is anchored at the start: an engine
   * gets to the rest as soon as a scan. In {@code ^\d+ .*WARN.* ms$} that is {@code WARN}.
   *
   * @param endIsTested whether the row's last bytes have been looked at, so that they tell no more
   */
  static Optional<Fingerprint> bestInMiddle(Node root, boolean endIsTested) {
    List<Node> items = required(root);
    int end = items.size();
    while (endIsTested && end > 0 && !Reach.of(items.get(end - 1)).isBoundless()) {
      end--;
    }
    List<Fingerprint> found = new FingerprintSearch().allOf(items.subList(0, end));
    return cheapest(found.stream().filter(each -> each.before().isBoundless()));
  }

  private Optional<Fingerprint> bestOf(Node node) {
    return cheapest(allOf(required(node)).stream());
  }

  private static Optional<Fingerprint> cheapest(Stream<Fingerprint> found) {
    return found.min(Comparator.comparingDouble(Fingerprint::cost));
  }

  private List<Fingerprint> allOf(List<Node> items) {
    List<Fingerprint> found = new ArrayList<>();
    Reach before = Reach.NOTHING;
    for (int i = 0; i < items.size() && triesLeft > 0; i++) {
      Node item = items.get(i);
      if (i % ITEMS_BETWEEN_TRIES == 0 || !isOneByte(items.get(i - 1))) {
        triesLeft--;
        Fingerprint.of(Expansion.beginnings(items.subList(i, items.size())), before)
            .ifPresent(found::add);
      }
      Reach earlier = before;
      bestInside(item).ifPresent(inner -> found.add(inner.after(earlier)));
      if (item instanceof Repeat repeat && repeat.min() > 0 && repeat.min() < repeat.max()) {
        atEndOf(repeat, items.subList(i + 1, items.size()), before).ifPresent(found::add);
      }
      before = before.then(Reach.of(item));
    }
    return found;
  }

  /** The last iterations of a loop touch what follows: {@code \d+ ms} holds {@code \d ms}. */
  private Optional<Fingerprint> atEndOf(Repeat loop, List<Node> rest, Reach before) {
    triesLeft--;
    List<Node> items = new ArrayList<>(List.of(loop.withCount(loop.min(), loop.min())));
    items.addAll(rest);
    int extra = loop.max() == Node.UNBOUNDED ? Node.UNBOUNDED : loop.max() - loop.min();
    return Fingerprint.of(
        Expansion.beginnings(items), before.then(Reach.of(loop.withCount(0, extra))));
  }

  private Optional<Fingerprint> bestInside(Node item) {
    if (item instanceof Repeat repeat && repeat.min() > 0 && !(repeat.body() instanceof Chars)) {
      return bestOf(repeat.body());
    }
    if (!(item instanceof Choice choice)
        || choice.branches().size() > Expansion.MOST_ALTERNATIVES) {
      return Optional.empty();
    }
    List<Fingerprint> parts = new ArrayList<>();
    for (Node branch : choice.branches()) {
      Optional<Fingerprint> part = bestOf(branch);
      if (part.isEmpty()) {
        return part;
      }
      parts.add(part.get());
    }
    return Fingerprint.of(
        parts.stream().flatMap(part -> part.alternatives().stream()).toList(),
        parts.stream().map(Fingerprint::before).reduce(Reach::or).orElseThrow());
  }

  private static List<Node> required(Node node) {
    List<Node> items = new ArrayList<>();
    addRequired(node, items);
    return items;
  }

  private static void addRequired(Node node, List<Node> items) {
    if (node instanceof Sequence || node instanceof Capture || node instanceof Atomic) {
      node.children().forEach(child -> addRequired(child, items));
    } else if (!(node instanceof Look || node instanceof Assertion)) {
      items.add(node);
    }
  }

  private static boolean isOneByte(Node node) {
    return node instanceof Chars chars && chars.set().isAscii();
  }
}
