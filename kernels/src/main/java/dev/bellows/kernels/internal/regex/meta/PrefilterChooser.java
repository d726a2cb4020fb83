package dev.bellows.kernels.internal.regex.meta;

import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.dfa.Dfa;
import dev.bellows.kernels.internal.regex.prefilter.Extent;
import dev.bellows.kernels.internal.regex.prefilter.KeywordList;
import dev.bellows.kernels.internal.regex.prefilter.Prefilter;
import dev.bellows.kernels.internal.regex.prefilter.RequiredBytes;
import dev.bellows.kernels.internal.regex.prefilter.RequiredBytesSearch;
import dev.bellows.kernels.internal.regex.prefilter.SuffixFilter;
import dev.bellows.kernels.internal.regex.simplify.Relaxer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Chooses what turns rows away in front of an engine. Each method takes a flattened tree.
 *
 * <pre>
 * anchored at the end   a test of the row's last bytes
 * any pattern           the cheapest scan for bytes that every match holds
 * a list of keywords    that scan if it is cheaper than a DFA; else, for the backtracker, a DFA
 * </pre>
 */
public final class PrefilterChooser {
  /** A scan that is expected to cost more for each byte than this is no help to any engine. */
  private static final double MOST_SCAN_NANOS = 8;

  /** What a DFA costs for each byte. */
  private static final double DFA_NANOS = 2;

  /** A pattern that starts with {@code \b} is tried once for a word, at about this for a byte. */
  private static final double WORD_BY_WORD_NANOS = 2;

  private PrefilterChooser() {}

  /**
   * A DFA walks each byte of a {@code .*}, so a scan pays even if a match has one place to start.
   */
  static Prefilter forDfa(Regex flat, Simd simd) {
    return choose(flat, simd, /* engineIsDfa= */ true);
  }

  public static Prefilter forBacktracker(Regex flat, Simd simd) {
    return choose(flat, simd, /* engineIsDfa= */ false);
  }

  private static Prefilter choose(Regex flat, Simd simd, boolean engineIsDfa) {
    Node root = flat.root();
    boolean atStart = Shapes.isAnchoredAtStart(root);
    boolean atEnd = Shapes.isAnchoredAtEnd(root);
    boolean spansRow = (atStart || atEnd) && Extent.of(root).isBoundless();
    // If a short match is anchored at both ends, the engine rejects a row as soon as this would.
    SuffixFilter suffix =
        atEnd && (!atStart || spansRow) ? SuffixFilter.of(root).orElse(null) : null;
    boolean startsNearEnd = atEnd && !atStart && !spansRow;
    KeywordList list = KeywordList.in(root).orElse(null);
    RequiredBytes scanned = null;
    Dfa windows = null;
    if (list != null && (atStart ? list.before().isBoundless() : !startsNearEnd)) {
      scanned = scanForList(root, list);
      // Bytes that lie past a .* in some entry do not show where the other entries start.
      boolean showsStarts =
          scanned != null && (list.before().isBoundless() || !scanned.before().isBoundless());
      windows = engineIsDfa || showsStarts ? null : relaxedDfa(flat);
      scanned = windows == null ? scanned : null;
    } else if (!atStart && !startsNearEnd) {
      double engineNanos = startsAtWord(root) ? WORD_BY_WORD_NANOS : MOST_SCAN_NANOS;
      scanned =
          cheaperThan(
              engineNanos,
              engineIsDfa
                  ? RequiredBytesSearch.best(root)
                  : RequiredBytesSearch.bestInOrAround(root));
    } else if (atStart && spansRow && engineIsDfa) {
      scanned =
          cheaperThan(MOST_SCAN_NANOS, RequiredBytesSearch.bestInMiddle(root, suffix != null));
    }
    return new Prefilter(root, suffix, startsNearEnd, scanned, windows, simd);
  }

  private static boolean startsAtWord(Node node) {
    if (node instanceof Node.Sequence && !node.children().isEmpty()) {
      return startsAtWord(node.children().get(0));
    }
    return node instanceof Node.Assertion assertion && assertion.anchor() == Anchor.WORD_BOUNDARY;
  }

  /**
   * After a {@code .*} the list is tried all along the row, so the scan has to be for the list
   * itself. Otherwise any part of the pattern will do.
   */
  private static @Nullable RequiredBytes scanForList(Node root, KeywordList list) {
    RequiredBytes byHashes = cheaperThan(DFA_NANOS, list.byHashes());
    RequiredBytes byBytes =
        cheaperThan(
            byHashes == null ? DFA_NANOS : byHashes.cost(),
            list.before().isBoundless() ? list.byBytes() : RequiredBytesSearch.best(root));
    return byBytes != null ? byBytes : byHashes;
  }

  private static @Nullable RequiredBytes cheaperThan(double nanos, Optional<RequiredBytes> scan) {
    return scan.isPresent() && scan.get().cost() < nanos ? scan.get() : null;
  }

  /** A DFA that finds at least the pattern's matches, or null if none would help. */
  private static @Nullable Dfa relaxedDfa(Regex flat) {
    Node relaxed = Relaxer.relax(flat.root());
    return Shapes.canBeEmpty(relaxed) || EngineChooser.hasLargeCounts(relaxed)
        ? null
        : EngineChooser.dfaOf(flat.withRoot(relaxed)).orElse(null);
  }
}
