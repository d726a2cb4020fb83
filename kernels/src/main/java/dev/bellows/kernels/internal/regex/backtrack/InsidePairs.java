package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Node.Assertion;
import dev.bellows.analyzer.internal.regex.tree.Node.Chars;
import dev.bellows.analyzer.internal.regex.tree.PairRules;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tries a pattern between the halves of a surrogate pair, as Java does after an empty match and,
 * for some patterns, in every search. It belongs to one thread.
 *
 * <p>The position inside a pair is the middle of its four bytes. In a copy of the row, each half
 * becomes a stand-in: a character of two bytes that the pattern cannot tell from half a pair. So
 * the usual program runs on it, and all positions stay the same.
 */
public final class InsidePairs {
  /** None is a word character, an accent mark or a line terminator. */
  private static final int[] STAND_INS = {0x80, 0xD7, 0x378};

  private static final byte[] NO_BYTES = {};

  private final Programs programs;
  private final Allowance scratch;
  private final Backtracker backtracker;
  private final boolean canMatch;
  private final boolean looksAtWords;
  private final byte @Nullable [] standIn;
  private byte[] copy = NO_BYTES;
  private boolean hasRow;

  public InsidePairs(Programs programs, Allowance scratch) {
    this.programs = programs;
    this.scratch = scratch;
    backtracker = new Backtracker(programs, scratch);
    Node root = programs.regex.root();
    canMatch = PairRules.canMatchInside(root);
    looksAtWords = root.has(node -> node instanceof Assertion at && at.anchor().looksAtWords());
    // Both would show that the two stand-ins are not the pair that they replace.
    boolean seesPair = programs.hasBackReferences() || root.has(PairRules::looksBackAtPairs);
    standIn = seesPair ? null : findStandIn(root);
  }

  private static byte @Nullable [] findStandIn(Node root) {
    for (int standIn : STAND_INS) {
      if (!root.has(node -> node instanceof Chars chars && tellsApart(chars.set(), standIn))) {
        return Objects.requireNonNull(Utf8.encode(standIn));
      }
    }
    return null;
  }

  private static boolean tellsApart(CodePointSet set, int standIn) {
    return (set.contains(standIn) ? set.complement() : set).intersects(PairRules.LOW_HALVES);
  }

  /** Forgets the last row. */
  public void reset() {
    hasRow = false;
  }

  /**
   * Tries the pattern inside the pair that starts at {@code pair}, in a valid row.
   *
   * @param steps the budget for all attempts in this row
   * @param slots gets the spans of a match
   * @return as {@link Backtracker#find} does
   */
  public int attempt(byte[] bytes, int from, int to, int pair, long steps, int[] slots) {
    if (!canMatch) {
      return Backtracker.FAILED;
    }
    boolean isWord =
        looksAtWords && programs.regex.wordCharacters().test(Utf8.validCodePoint(bytes, pair));
    if (standIn == null || isWord || !(hasRow || copyRow(bytes, from, to, steps))) {
      return Backtracker.GAVE_UP;
    }
    int inside = pair - from + Utf8.HALF_PAIR;
    System.arraycopy(standIn, 0, copy, inside - Utf8.HALF_PAIR, Utf8.HALF_PAIR);
    System.arraycopy(standIn, 0, copy, inside, Utf8.HALF_PAIR);
    int end = backtracker.matchAt(inside);
    System.arraycopy(bytes, pair, copy, pair - from, 2 * Utf8.HALF_PAIR);
    if (end < 0) {
      return end;
    }
    for (int slot = 0; slot < programs.spanSlots; slot++) {
      int position = backtracker.slots[slot];
      slots[slot] = position == Backtracker.UNSET ? position : from + position;
    }
    return from + end;
  }

  private boolean copyRow(byte[] bytes, int from, int to, long steps) {
    int length = to - from;
    if (length > copy.length) {
      int grown = Math.max(length, length + length / 2);
      if (!scratch.take(grown - copy.length)) {
        return false;
      }
      copy = new byte[grown];
    }
    System.arraycopy(bytes, from, copy, 0, length);
    backtracker.reset(copy, 0, length, steps);
    hasRow = true;
    return true;
  }

  /** Lets go of scratch that it grew. */
  public void shrink() {
    copy = NO_BYTES;
    hasRow = false;
    backtracker.shrink();
  }
}
