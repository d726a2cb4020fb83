package dev.bellows.kernels.internal.regex.meta;

import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Atomic;
import dev.bellows.analyzer.internal.regex.tree.Node.Capture;
import dev.bellows.analyzer.internal.regex.tree.Node.Greed;
import dev.bellows.analyzer.internal.regex.tree.Node.Look;
import dev.bellows.analyzer.internal.regex.tree.Node.Repeat;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.backtrack.Programs;
import dev.bellows.kernels.internal.regex.dfa.Dfa;
import dev.bellows.kernels.internal.regex.meta.Strategy.BatchMode;
import dev.bellows.kernels.internal.regex.meta.Strategy.ByBacktracker;
import dev.bellows.kernels.internal.regex.meta.Strategy.ByClassRuns;
import dev.bellows.kernels.internal.regex.meta.Strategy.ByDfa;
import dev.bellows.kernels.internal.regex.meta.Strategy.Search;
import dev.bellows.kernels.internal.regex.prefilter.Prefilter;
import dev.bellows.kernels.internal.regex.search.ClassRuns;
import dev.bellows.kernels.internal.regex.simplify.Flattener;
import dev.bellows.kernels.internal.regex.simplify.Trie;
import dev.bellows.kernels.internal.regex.simplify.Trimmer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Chooses how a pattern runs, and says why. No other class chooses an engine, and {@link
 * PrefilterChooser} chooses what runs in front of it.
 *
 * <pre>
 * a boolean   the DFA, unless the pattern holds something that no DFA can run
 * spans       class runs, if the pattern is one class
 * otherwise   the backtracker, which runs every admitted pattern
 * </pre>
 *
 * <p>Every engine is exact, so a choice affects only speed and which rows are declined. What
 * depends on rows happens in the workers, within what the {@link Strategy} allows: a DFA gives a
 * row up, a pattern gets hot, or the Vector API gets warm.
 */
public final class EngineChooser {
  /**
   * A long count of one character is a node for each in an NFA, and one run for the backtracker.
   */
  private static final int MOST_NODES_FOR_COUNTS = 1000;

  /** A larger tree has too many instructions for generated code to beat a DFA. */
  private static final int LARGEST_GENERATED_TREE = 2000;

  // What a backtracker retains, for the weight of one that is not compiled yet.
  private static final int FALLBACK_BYTES = 4_000;
  private static final int FALLBACK_BYTES_PER_NODE = 300;

  private EngineChooser() {}

  /** The strategy for whether a row has a match. */
  public static Strategy forBoolean(Regex written, Simd simd) {
    Node whole = Flattener.flatten(written.root(), group -> false);
    // Trimming could let a match start inside a surrogate pair.
    Regex flat = written.withRoot(written.splitsPairs() ? whole : Trimmer.trim(whole));
    Optional<String> obstacle = obstacleToDfa(flat);
    Optional<Dfa> dfa = obstacle.isEmpty() ? dfaOf(flat) : Optional.empty();
    if (dfa.isPresent()) {
      return byDfa(dfa.get(), flat, simd);
    }
    return byBacktracker(
        flat,
        List.of(),
        PrefilterChooser.forBacktracker(flat, simd),
        obstacle.orElse("The pattern's classes overlap in too many ways for a DFA's table."));
  }

  /** The strategy for where each match and the wanted groups start and end. */
  public static Search forSpans(Regex written, IntPredicate wantedGroups, Simd simd) {
    Node root = Flattener.flatten(written.root(), wantedGroups);
    // A group around the whole pattern is the match itself.
    int outermost = root instanceof Capture capture ? capture.group() : 0;
    Node body = root instanceof Capture capture ? capture.body() : root;
    List<Integer> groups = new ArrayList<>();
    for (int group = 1; group <= written.groupCount(); group++) {
      if (group != outermost && wantedGroups.test(group)) {
        groups.add(group);
      }
    }
    Optional<ClassRuns> runs = groups.isEmpty() ? ClassRuns.of(body) : Optional.empty();
    if (runs.isPresent()) {
      return new ByClassRuns(
          runs.get(), "The pattern is one class, so a bit mask of the row shows its matches.");
    }
    Regex flat = written.withRoot(body);
    return byBacktracker(
        flat,
        List.copyOf(groups),
        PrefilterChooser.forBacktracker(flat, simd),
        groups.isEmpty()
            ? "Finding where a match starts and ends needs the backtracker."
            : "Capturing a group needs the backtracker.");
  }

  /** Why the pattern can have no DFA, if that is so. */
  private static Optional<String> obstacleToDfa(Regex regex) {
    Node root = regex.root();
    if (root.has(node -> node instanceof Node.BackReference)) {
      return Optional.of("A back-reference needs the backtracker.");
    } else if (root.has(node -> node instanceof Look look && !look.behind())) {
      return Optional.of("A look-ahead needs the backtracker.");
    } else if (root.has(node -> node instanceof Look)) {
      return Optional.of("A look-behind needs the backtracker.");
    } else if (root.has(EngineChooser::neverGivesBack)) {
      return Optional.of(
          "An atomic group, a possessive count or a repeated \\R needs the backtracker.");
    } else if (regex.splitsPairs()) {
      return Optional.of(
          "Spark could see half of a supplementary character, which a DFA does not.");
    } else if (hasLargeCounts(root)) {
      return Optional.of("The pattern's counts are too large for a DFA.");
    }
    return Optional.empty();
  }

  private static boolean neverGivesBack(Node node) {
    return node instanceof Atomic
        || (node instanceof Repeat repeat && repeat.greed() == Greed.POSSESSIVE);
  }

  /** A long list may have a short count in each of its entries. */
  static boolean hasLargeCounts(Node root) {
    long nodes = Dfa.nodesForCounts(root);
    return nodes > MOST_NODES_FOR_COUNTS && nodes > Shapes.unrolledSize(root);
  }

  static Optional<Dfa> dfaOf(Regex flat) {
    return Dfa.of(flat.withRoot(Trie.factorInAnyOrder(flat.root())));
  }

  private static ByBacktracker byBacktracker(
      Regex flat, List<Integer> groups, Prefilter prefilter, String why) {
    return new ByBacktracker(
        new Programs(flat.withRoot(Trie.factor(flat.root())), groups),
        prefilter,
        prefilter.narrowsStarts() ? null : ClassRuns.ofFirstWord(flat).orElse(null),
        why);
  }

  private static ByDfa byDfa(Dfa dfa, Regex flat, Simd simd) {
    Prefilter prefilter = PrefilterChooser.forDfa(flat, simd);
    int size = Shapes.unrolledSize(flat.root());
    boolean startsAtAnEnd = Shapes.isAnchoredAtStart(flat.root()) || prefilter.looksAtEnd();
    // Generated code takes a literal or a run faster than a DFA, but pays for each place it starts.
    boolean triesGeneratedCode =
        (startsAtAnEnd || prefilter.scans()) && size <= LARGEST_GENERATED_TREE;
    BatchMode batchMode =
        startsAtAnEnd
            ? BatchMode.ROW_BY_ROW
            : prefilter.scans() ? BatchMode.SWEEP : BatchMode.INTERLEAVED;
    Fallback fallback =
        new Fallback(
            () ->
                byBacktracker(
                    flat,
                    List.of(),
                    prefilter.scans() ? prefilter : PrefilterChooser.forBacktracker(flat, simd),
                    "The DFA gives some rows up."));
    return new ByDfa(
        dfa,
        prefilter,
        fallback,
        triesGeneratedCode,
        batchMode,
        dfa.weight() + prefilter.weight() + FALLBACK_BYTES + FALLBACK_BYTES_PER_NODE * size,
        "Only a yes or no is needed, which a DFA gives with one look-up for each character.");
  }
}
