package dev.bellows.kernels.internal.regex.prefilter;

import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Choice;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Node.Sequence;
import dev.bellows.analyzer.internal.regex.tree.PairRules;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import dev.bellows.kernels.internal.regex.simplify.Trees;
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

  /** Each search goes back this far at most, which keeps a row of many matches linear. */
  private static final int LONGEST_LOOK_BEHIND = 256;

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

  /**
   * The same as {@link #best}, with what stands just outside a match: the body of a look-behind
   * that opens it, and the end of a line beside it. Those suit only the backtracker.
   */
  public static Optional<RequiredBytes> bestInOrAround(Node root) {
    List<Node> items = Trees.inOrder(root);
    List<RequiredBytes> found = new ArrayList<>();
    add(best(root), found);
    if (!items.isEmpty()
        && items.get(0) instanceof Look look
        && look.behind()
        && !look.negated()
        && !PairRules.looksBackAtPairs(look)
        && Shapes.maxBytes(look.body()) <= LONGEST_LOOK_BEHIND) {
      add(
          best(new Sequence(List.of(look.body(), root)))
              .map(all -> all.leadIn(Extent.of(look.body()))),
          found);
    }
    // Every row has the end of a line, so that turns none away, and a .* makes each try dear.
    if (found.isEmpty() || !Extent.of(root).isBoundless()) {
      add(lineEndAround(root), found);
    }
    return cheapest(found);
  }

  /** For a pattern of which each branch starts a line or ends one: {@code (?m)^\s+|\s+$}. */
  private static Optional<RequiredBytes> lineEndAround(Node root) {
    Extent before = null;
    boolean startsLines = false;
    for (Node branch : root instanceof Choice choice ? choice.branches() : List.of(root)) {
      List<Node> items = Trees.inOrder(branch);
      boolean starts = isAnchor(items, 0, Anchor.LINE_START, Anchor.UNIX_LINE_START);
      if (!starts && !isAnchor(items, items.size() - 1, Anchor.LINE_END, Anchor.UNIX_LINE_END)) {
        return Optional.empty();
      }
      Extent part = starts ? Extent.NOTHING : Extent.of(branch);
      before = before == null ? part : before.or(part);
      startsLines |= starts;
    }
    return before == null
        ? Optional.empty()
        : Optional.of(RequiredBytes.ofLineEnd(before, startsLines));
  }

  private static boolean isAnchor(List<Node> items, int index, Anchor one, Anchor other) {
    return !items.isEmpty()
        && items.get(index) instanceof Assertion at
        && (at.anchor() == one || at.anchor() == other);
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
    List<Node> items = new ArrayList<>(Trees.inOrder(node));
    items.removeIf(item -> item instanceof Look || item instanceof Assertion);
    return items;
  }

  private static boolean isOneByte(Node node) {
    return node instanceof Chars chars && chars.set().isAscii();
  }
}
