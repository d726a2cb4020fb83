package dev.bellows.kernels.internal.regex.search;

import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Greed;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.kernels.internal.regex.simplify.Trees;
import java.util.List;
import java.util.Optional;

/** One class, alone or under a count of at least one, whose matches a {@link ClassMask} shows. */
public final class ClassRuns {
  private static final int MOST_SCANNED_CHARACTERS = 16;

  final ClassMask mask;

  /** Whether a match can take more than one member. */
  final boolean merges;

  final boolean ascii;

  /** Whether the class has U+FFFD, so that bytes which are not UTF-8 would belong. */
  final boolean needsValidRow;

  private final int min;
  private final int max;

  private ClassRuns(CodePointSet set, int min, int max) {
    this.min = min;
    this.max = max;
    merges = max > 1;
    ascii = set.isAscii();
    needsValidRow = set.contains(CodePointSet.REPLACEMENT);
    mask = new ClassMask(set, isCounted(min, max));
  }

  /**
   * For a pattern that is just such a class, with a greedy count.
   *
   * <p>{@code ,} and {@code \s+} qualify, and so do {@code [^a-z0-9]} and {@code \p{L}{8,13}}.
   * Three kinds are left to the backtracker, which is quicker on them: a count of ASCII such as
   * {@code \d{4}} and a few other characters such as {@code [«»]}, for both of which a scan finds
   * the rare places; and {@code .{10}}, whose runs go on long after the match.
   */
  public static Optional<ClassRuns> of(Node root) {
    Repeat count = asCount(root);
    if (!(count.body() instanceof Chars chars) || count.min() == 0 || count.greed() == Greed.LAZY) {
      return Optional.empty();
    }
    CodePointSet set = chars.set();
    boolean suits = set.isBytewise() || set.size() > MOST_SCANNED_CHARACTERS;
    if (isCounted(count.min(), count.max())) {
      boolean runsOn = set.contains(CodePointSet.REPLACEMENT) && count.max() != Node.UNBOUNDED;
      suits &= !set.isAscii() && !runsOn;
    }
    return suits ? Optional.of(new ClassRuns(set, count.min(), count.max())) : Optional.empty();
  }

  /**
   * The runs at whose start alone a match can start, for a pattern that opens with {@code \b} and a
   * class of word characters. No boundary lies inside such a run.
   *
   * <p>{@code \b(\w+) \1} and {@code \b\p{L}{11,}} qualify. {@code \b\S+} does not.
   */
  public static Optional<ClassRuns> ofFirstWord(Regex regex) {
    List<Node> items = Trees.inOrder(regex.root());
    if (items.size() < 2
        || !(items.get(0) instanceof Assertion at && at.anchor() == Anchor.WORD_BOUNDARY)) {
      return Optional.empty();
    }
    Repeat count = asCount(items.get(1));
    return count.min() > 0
            && count.body() instanceof Chars chars
            && chars.set().allPass(regex.wordCharacters())
        ? Optional.of(new ClassRuns(chars.set(), count.min(), Node.UNBOUNDED))
        : Optional.empty();
  }

  private static Repeat asCount(Node node) {
    return node instanceof Repeat repeat ? repeat : new Repeat(node, 1, 1, Greed.GREEDY, 0);
  }

  /** Whether a match is something other than one member or a whole run. */
  private static boolean isCounted(int min, int max) {
    return min > 1 || (max > 1 && max != Node.UNBOUNDED);
  }

  public Finder newFinder() {
    RunFinder runs = new RunFinder(this);
    return isCounted(min, max) ? new CountFinder(runs, min, max) : runs;
  }

  /** More than the bytes that it retains. */
  public int weight() {
    return mask.weight();
  }
}
