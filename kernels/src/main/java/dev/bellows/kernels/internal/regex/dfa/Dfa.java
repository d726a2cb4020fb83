package dev.bellows.kernels.internal.regex.dfa;

import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.analyzer.internal.regex.tree.Node;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import dev.bellows.kernels.internal.regex.prefilter.Prefilter;
import dev.bellows.kernels.internal.regex.prefilter.WindowScanner;
import dev.bellows.kernels.internal.regex.text.Lines;
import dev.bellows.kernels.internal.regex.text.Neighbour;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Says whether a row has a match, with one table look-up for each character that the prefilter
 * cannot skip. Threads share it. It reads invalid UTF-8 as Java does.
 */
public final class Dfa implements WindowScanner.Source {
  /** Another engine has to answer this row. */
  public static final int GAVE_UP = -1;

  /** The rows that {@link #matchInterleaved} walks together. */
  public static final int STREAMS = 4;

  private static final int BYTES_BETWEEN_CHECKS = 32;

  /** A scan that skips fewer bytes than this has cost more than it saved. */
  private static final int SHORT_SKIP = 8;

  private static final int MOST_OVERSHOOT = 256;

  private final States states;
  private final Alphabet alphabet;
  private final char[] byteColumns;
  private final int dead;
  private final int matched;
  private final int lastIdle;
  private final int initial;
  private final boolean hasLastLineEnd;
  private final boolean looksBack;

  /**
   * The idle state after each byte. It holds for bytes above ASCII only if no anchor looks back.
   */
  private final int[] idleAfter = new int[256];

  private Dfa(Nfa nfa, Alphabet alphabet, boolean anchored, Set<Anchor> anchors) {
    Set<Neighbour> toldApart = toldApart(anchors);
    this.alphabet = alphabet;
    states = new States(nfa, alphabet, anchored, toldApart);
    byteColumns = alphabet.byteColumns;
    dead = states.dead;
    matched = states.matched;
    lastIdle = states.lastIdle;
    initial = states.initial;
    hasLastLineEnd =
        anchors.contains(Anchor.LAST_LINE_END) || anchors.contains(Anchor.UNIX_LAST_LINE_END);
    looksBack = !EnumSet.of(Neighbour.EDGE).containsAll(toldApart);
    Arrays.fill(idleAfter, states.idleAfter(Neighbour.OTHER));
    for (int ascii = 0; looksBack && ascii < 0x80; ascii++) {
      idleAfter[ascii] = states.idleAfter(alphabet.neighbour(byteColumns[ascii]));
    }
  }

  /** The NFA nodes that a tree needs for its counts of single characters. */
  public static long nodesForCounts(Node root) {
    return Nfa.nodesForCounts(root);
  }

  /**
   * The DFA of a pattern without a look-around, an atomic group or a possessive count. Empty if its
   * classes overlap in too many ways for a table.
   */
  public static Optional<Dfa> of(Regex regex) {
    Nfa nfa = new Nfa(regex.root());
    Set<Anchor> anchors = nfa.anchors();
    List<CodePointSet> sets = new ArrayList<>(nfa.sets());
    boolean words = false;
    for (Anchor anchor : anchors) {
      words |= anchor.looksAtWords();
      if (anchor.looksAtNeighbours() && !anchor.looksAtWords()) {
        sets.addAll(List.of(Lines.TERMINATORS, CodePointSet.of('\n'), CodePointSet.of('\r')));
      }
    }
    boolean anchored = Shapes.isAnchoredAtStart(regex.root());
    Optional<Alphabet> alphabet = Alphabet.of(sets, words ? regex.wordCharacters() : null);
    return alphabet.isEmpty()
        ? Optional.empty()
        : Optional.of(new Dfa(nfa, alphabet.get(), anchored, anchors));
  }

  private static Set<Neighbour> toldApart(Set<Anchor> anchors) {
    Set<Neighbour> kinds = EnumSet.noneOf(Neighbour.class);
    for (Anchor anchor : anchors) {
      for (Neighbour before : Neighbour.values()) {
        for (Neighbour after : Neighbour.values()) {
          if (Neighbour.holds(anchor, before, after)
              != Neighbour.holds(anchor, Neighbour.OTHER, after)) {
            kinds.add(before);
          }
        }
      }
    }
    return kinds;
  }

  /** An estimate of the bytes that it comes to retain. */
  @Override
  public int weight() {
    return states.weight() + alphabet.weight() + Integer.BYTES * idleAfter.length;
  }

  @Override
  public WindowScanner newScanner() {
    return new DfaScanner(states, alphabet);
  }

  /**
   * 1, 0 or {@link #GAVE_UP}.
   *
   * @param firstStart no match starts before it
   * @param firstCandidate the prefilter's first from there
   */
  public int match(
      byte[] bytes, int from, int to, Prefilter prefilter, int firstStart, int firstCandidate) {
    if (endsInTerminator(bytes, from, to)) {
      return GAVE_UP;
    }
    int state = initial;
    int at = from;
    int start = firstStart;
    int overshoot = 0;
    for (int candidate = firstCandidate; candidate != Prefilter.NONE; ) {
      int entry = entryPoint(bytes, at, prefilter.earliestStart(bytes, start, candidate), to);
      // Where candidates are dense, walking on is cheaper than scanning for each of them.
      overshoot =
          entry - at < SHORT_SKIP ? Math.min(2 * overshoot + SHORT_SKIP, MOST_OVERSHOOT) : 0;
      if (entry > at) {
        at = entry;
        state = idleAfter[bytes[entry - 1] & 0xFF];
      }
      long stop = walk(bytes, at, to, state, candidate + Math.min(overshoot, to - candidate));
      state = (int) (stop >>> 32);
      at = (int) stop;
      if (state <= matched || at == to) {
        return outcome(state);
      }
      start = at;
      candidate = prefilter.candidate(bytes, start, to);
    }
    return 0;
  }

  /** Walks {@link #STREAMS} rows from {@code row} on together, so that their look-ups overlap. */
  public void matchInterleaved(byte[] bytes, int[] offsets, int row, byte[] outcomes) {
    int[] table = states.table();
    char[] columns = byteColumns;
    int from0 = offsets[row];
    int from1 = offsets[row + 1];
    int from2 = offsets[row + 2];
    int from3 = offsets[row + 3];
    int common =
        Math.min(
            Math.min(from1 - from0, from2 - from1),
            Math.min(from3 - from2, offsets[row + 4] - from3));
    int state0 = initial;
    int state1 = initial;
    int state2 = initial;
    int state3 = initial;
    int done = 0;
    while (done < common
        && Math.max(Math.max(state0, state1), Math.max(state2, state3)) > matched) {
      for (int end = done + Math.min(common - done, BYTES_BETWEEN_CHECKS); done < end; done++) {
        state0 = table[state0 + columns[bytes[from0 + done] & 0xFF]];
        state1 = table[state1 + columns[bytes[from1 + done] & 0xFF]];
        state2 = table[state2 + columns[bytes[from2 + done] & 0xFF]];
        state3 = table[state3 + columns[bytes[from3 + done] & 0xFF]];
      }
    }
    outcomes[row] = finish(bytes, from0, done, from1, state0);
    outcomes[row + 1] = finish(bytes, from1, done, from2, state1);
    outcomes[row + 2] = finish(bytes, from2, done, from3, state2);
    outcomes[row + 3] = finish(bytes, from3, done, offsets[row + 4], state3);
  }

  private byte finish(byte[] bytes, int from, int done, int to, int state) {
    if (endsInTerminator(bytes, from, to)) {
      return GAVE_UP;
    }
    long stop =
        state == States.UNKNOWN
            ? walk(bytes, from, to, initial, to)
            : walk(bytes, from + done, to, state, to);
    return (byte) outcome((int) (stop >>> 32));
  }

  /**
   * {@code $} also holds before a final terminator, which a DFA could know only by looking ahead.
   */
  private boolean endsInTerminator(byte[] bytes, int from, int to) {
    return hasLastLineEnd && Lines.lastLineEnd(bytes, from, to) != to;
  }

  /** The last position up to {@code wanted} that starts a character and has a known idle state. */
  private int entryPoint(byte[] bytes, int floor, int wanted, int to) {
    int entry = wanted;
    while (entry > floor
        && bytes[entry - 1] < 0
        && (looksBack || (entry < to && Utf8.isContinuation(bytes[entry])))) {
      entry--;
    }
    return entry;
  }

  /**
   * Walks to the row's end, a final state, or an idle state past the candidate.
   *
   * @return the state in the high half, and the position in the low half
   */
  private long walk(byte[] bytes, int from, int to, int start, int candidate) {
    int[] table = states.table();
    char[] columns = byteColumns;
    int state = start;
    int at = from;
    while (at < to) {
      int column;
      if (bytes[at] >= 0) {
        column = columns[bytes[at++]];
      } else {
        int decoded = Utf8.decode(bytes, at, to);
        column = alphabet.column(Utf8.codePoint(decoded));
        at += Utf8.length(decoded);
      }
      int next = table[state + column];
      if (next == States.UNKNOWN) {
        next = states.transition(state, column);
        table = states.table();
      }
      state = next;
      if (state <= (at > candidate ? lastIdle : matched)) {
        break;
      }
    }
    return (long) state << 32 | at;
  }

  private int outcome(int state) {
    int last = state <= matched ? state : states.transition(state, Alphabet.END_OF_ROW);
    return last == matched ? 1 : last == dead ? 0 : GAVE_UP;
  }
}
