package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.PairRules;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import dev.bellows.kernels.internal.scan.ByteClass;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A pattern's two programs for the {@link Backtracker}, and what both need to know of it. The
 * direct program runs first; the memoized one is compiled when a row first spends its budget.
 * Threads share it.
 */
public final class Programs {
  private static final int FEW_FIRST_BYTES = 2;

  final Regex regex;
  final Program direct;
  final boolean anchored;
  final boolean[] firstBytes;

  /** Passes bytes that no match starts with, if there are few that one does. */
  final @Nullable ByteClass firstByteScan;

  /** The slots of the match and the groups. */
  final int spanSlots;

  final @Nullable FutileStarts futileStarts;

  /** Null for a pattern without {@code \b} and {@code \B}. */
  final @Nullable WordBoundaries words;

  private final List<Integer> groups;
  private final boolean needsValidRow;
  private final boolean hasBackReferences;
  private final AtomicLong uses = new AtomicLong();
  private volatile @Nullable Program memoized;

  /**
   * The tree has no group but the listed ones, whose spans follow the match's in the slots, and
   * those that its back-references name.
   */
  public Programs(Regex regex, List<Integer> groups) {
    this(regex, groups, Partition.USUAL);
  }

  Programs(Regex regex, List<Integer> wantedGroups, Partition partition) {
    Node root = regex.root();
    this.regex = regex;
    BitSet referenced = Shapes.referencedGroups(root);
    hasBackReferences = !referenced.isEmpty();
    groups = Stream.concat(wantedGroups.stream(), referenced.stream().boxed()).distinct().toList();
    direct = ProgramCompiler.compile(regex, groups, partition, false);
    anchored = Shapes.isAnchoredAtStart(root);
    firstBytes = direct.first().minus(ByteSet.CONTINUATIONS).toTable();
    firstByteScan =
        direct.first().members().length <= FEW_FIRST_BYTES
            ? Stops.of(direct.first()).orElse(null)
            : null;
    spanSlots = 2 * (groups.size() + 1);
    needsValidRow = Shapes.canBeEmpty(root) || root.has(Programs::readsCharacters);
    futileStarts = FutileStarts.of(regex, referenced);
    words =
        root.has(node -> node instanceof Assertion at && at.anchor().looksAtWords())
            ? WordBoundaries.of(regex.wordCharacters())
            : null;
  }

  private static boolean readsCharacters(Node node) {
    return (node instanceof Chars chars && !chars.set().isAscii())
        || (node instanceof Look look && look.behind())
        || (node instanceof Assertion assertion && assertion.anchor().looksAtNeighbours());
  }

  /** False for a pattern that matches only ASCII, whose answer no invalid byte can change. */
  public boolean needsValidRow() {
    return needsValidRow;
  }

  /** Then a way that failed at a position can succeed there later, so nothing is memoized. */
  public boolean hasBackReferences() {
    return hasBackReferences;
  }

  /** Counts rows that a DFA took, and generates code for a short pattern once it is hot. */
  public void noteUses(int count) {
    long total = uses.addAndGet(count);
    // A DFA's cost for each byte does not grow with the pattern, so it keeps the long ones.
    if (total >= Program.RUNS_UNTIL_HOT
        && total - count < Program.RUNS_UNTIL_HOT
        && direct.isShort()) {
      direct.generateAll();
    }
  }

  public PairRules pairRules() {
    return regex.pairRules();
  }

  /** The number of a group's span among the slots: 0 for a group that is not listed. */
  public int span(int group) {
    return groups.indexOf(group) + 1;
  }

  public boolean isAnchored() {
    return anchored;
  }

  /** The number of instructions. */
  public int size() {
    return direct.size;
  }

  public boolean isGenerated() {
    return direct.isGenerated();
  }

  /** Both programs, and the tree. */
  public int weight() {
    return direct.weight + 200 * Shapes.unrolledSize(regex.root());
  }

  /** The slower program that never tries a position twice. Few patterns ever need it. */
  Program memoized() {
    Program program = memoized;
    if (program == null) {
      program = ProgramCompiler.compile(regex, groups, Partition.NONE, true);
      memoized = program;
    }
    return program;
  }
}
