package dev.bellows.kernels.internal.regex.dfa;

import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.analyzer.internal.regex.tree.CodePointSet;
import dev.bellows.kernels.internal.regex.text.Neighbour;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The states of a DFA and its table of transitions, which all threads fill in as rows need them.
 *
 * <p>A state is the index of its row in the table. The table is read without a lock: a cell holds 0
 * or its final value, and that value is a row of the same array, so a stale read only takes the
 * reader to {@link #transition}. The first three rows lead to themselves. Then come the idle
 * states, in which no match is under way.
 */
final class States {
  /** A transition that is not worked out yet, or that the budget has no room for. */
  static final int UNKNOWN = 0;

  private static final int MOST_CELLS = 1 << 21;
  private static final int NODES_PER_STATE = 16;
  private static final int BYTES_PER_STATE = 130;

  private static final int[] NO_NODES = {};

  /** The nodes that matches under way have reached, and the character before. */
  private static final class State {
    final int[] nodes;

    /** Null if it may be of any kind. */
    final @Nullable Neighbour before;

    State(int[] nodes, @Nullable Neighbour before) {
      this.nodes = nodes;
      this.before = before;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof State state
          && before == state.before
          && Arrays.equals(nodes, state.nodes);
    }

    @Override
    public int hashCode() {
      return 31 * Arrays.hashCode(nodes) + (before == null ? 0 : before.hashCode());
    }
  }

  final int dead;
  final int matched;
  final int lastIdle;
  final int initial;

  /** The idle state for a place in a row where the character before is not known. */
  final int idleAnywhere;

  private final Nfa nfa;
  private final Alphabet alphabet;
  private final int width;
  private final int mostStates;
  private final boolean anchored;
  private final Set<Neighbour> toldApart;
  private final List<State> states = new ArrayList<>();
  private final Map<State, Integer> rows = new HashMap<>();
  private final NodeSet visited;
  private final NodeSet reached;
  private int nodesLeft;
  private volatile boolean full;
  private volatile int[] table;

  /**
   * @param toldApart the kinds of preceding character that the anchors tell from {@code OTHER}
   */
  States(Nfa nfa, Alphabet alphabet, boolean anchored, Set<Neighbour> toldApart) {
    this.nfa = nfa;
    this.alphabet = alphabet;
    this.anchored = anchored;
    this.toldApart = toldApart;
    width = alphabet.width();
    // A large pattern is as a rule a list of keywords, which has about one state for each node.
    int wanted = Math.min(100 + 4 * nfa.size(), 4000 + nfa.size());
    mostStates = Math.max(16, Math.min(wanted, MOST_CELLS / width));
    nodesLeft = nodeBudget();
    dead = width;
    matched = 2 * width;
    states.addAll(Collections.nCopies(3, new State(NO_NODES, Neighbour.OTHER)));
    visited = new NodeSet(nfa.size());
    reached = new NodeSet(nfa.size());
    int[] cells = new int[16 * width];
    Arrays.fill(cells, dead, dead + width, dead);
    Arrays.fill(cells, matched, matched + width, matched);
    table = cells;
    initial = idleAfter(Neighbour.EDGE);
    for (Neighbour before : Neighbour.values()) {
      idleAfter(before);
    }
    idleAnywhere = toldApart.isEmpty() ? initial : row(NO_NODES, null);
    lastIdle = (states.size() - 1) * width;
  }

  private int nodeBudget() {
    return Math.min(NODES_PER_STATE * mostStates, 8 * mostStates + 100_000);
  }

  /** Few patterns come near their budget, so a third of it is counted. */
  int weight() {
    int budget =
        mostStates * (Integer.BYTES * width + BYTES_PER_STATE) + Integer.BYTES * nodeBudget();
    return budget / 3 + 40 * nfa.size();
  }

  int[] table() {
    return table;
  }

  int idleAfter(Neighbour before) {
    return row(NO_NODES, before);
  }

  /** Where a column leads from a state, or {@link #UNKNOWN} if the budget is spent. */
  int transition(int state, int column) {
    int known = table[state + column];
    return known != UNKNOWN || full || column == Alphabet.UNDECODED ? known : fillIn(state, column);
  }

  private synchronized int fillIn(int state, int column) {
    int next = follow(states.get(state / width), column);
    table[state + column] = next;
    return next;
  }

  /**
   * A match may also start at this character. Where those lead is known from the idle state, which
   * spares each other state a visit to the start of every keyword.
   */
  private int follow(State state, int column) {
    int fresh = dead;
    if (state.nodes.length > 0) {
      fresh = transition(row(NO_NODES, state.before), column);
      if (fresh == matched || fresh == UNKNOWN) {
        return fresh;
      }
    }
    reached.clear();
    reached.addAll(states.get(fresh / width).nodes);
    visited.clear();
    visited.addAll(state.nodes.length > 0 ? state.nodes : new int[] {nfa.start()});
    Neighbour after = alphabet.neighbour(column);
    for (int i = 0; i < visited.size(); i++) {
      Nfa.NfaNode step = nfa.node(visited.get(i));
      CodePointSet set = step.set();
      Anchor anchor = step.anchor();
      if (set != null) {
        if (after != Neighbour.EDGE && set.contains(alphabet.sample(column))) {
          reached.add(step.next());
        }
      } else if (anchor == null || holds(anchor, state.before, after)) {
        visited.add(step.next());
        visited.add(step.other());
      }
    }
    if (visited.contains(Nfa.MATCH) || reached.contains(Nfa.MATCH)) {
      return matched;
    }
    return after == Neighbour.EDGE ? dead : row(reached.sorted(), after);
  }

  private static boolean holds(Anchor anchor, @Nullable Neighbour before, Neighbour after) {
    if (before != null) {
      return Neighbour.holds(anchor, before, after);
    }
    for (Neighbour any : Neighbour.values()) {
      if (Neighbour.holds(anchor, any, after)) {
        return true;
      }
    }
    return false;
  }

  private synchronized int row(int[] nodes, @Nullable Neighbour before) {
    if (anchored && nodes.length == 0 && before != null && before != Neighbour.EDGE) {
      return dead;
    }
    State state =
        new State(nodes, before == null || toldApart.contains(before) ? before : Neighbour.OTHER);
    Integer known = rows.get(state);
    if (known != null) {
      return known;
    } else if (states.size() == mostStates || nodes.length > nodesLeft) {
      full = true;
      return UNKNOWN;
    }
    nodesLeft -= nodes.length;
    int row = states.size() * width;
    if (row == table.length) {
      table = Arrays.copyOf(table, Math.min(2 * row, mostStates * width));
    }
    states.add(state);
    rows.put(state, row);
    return row;
  }
}
