package dev.bellows.kernels.internal.regex.dfa;

import dev.bellows.kernels.internal.regex.prefilter.WindowScanner;
import dev.bellows.kernels.internal.text.Utf8;

/**
 * Walks a DFA to where its first match ends, and notes where it was last idle. No match can start
 * before that place: it would have kept the DFA busy.
 *
 * <p>Where the DFA gives up, the window ends too, and the next scan starts afresh.
 */
final class DfaScanner extends WindowScanner {
  private final States states;
  private final Alphabet alphabet;

  DfaScanner(States states, Alphabet alphabet) {
    this.states = states;
    this.alphabet = alphabet;
  }

  @Override
  public int find(byte[] bytes, int from, int to) {
    if (from < to && Utf8.isContinuation(bytes[from])) {
      // This may be inside a character, and the DFA would then misjudge the next one's neighbour.
      return window(from, from, from);
    }
    int[] table = states.table();
    char[] columns = alphabet.byteColumns;
    int matched = states.matched;
    int lastIdle = states.lastIdle;
    int state = states.idleAnywhere;
    int idleAt = from;
    for (int at = from; at < to; ) {
      int column;
      if (bytes[at] >= 0) {
        column = columns[bytes[at++]];
      } else {
        int decoded = Utf8.decode(bytes, at, to);
        column = alphabet.column(Utf8.codePoint(decoded));
        at += Utf8.length(decoded);
      }
      int next = table[state + column];
      if (next <= matched) {
        next = states.transition(state, column);
        if (next <= matched) {
          return next == states.dead ? NONE : window(from, idleAt, at - 1);
        }
        table = states.table();
      }
      state = next;
      // Idle and busy states alternate without pattern, so this takes no branch.
      idleAt += (at - idleAt) & ~((lastIdle - state) >> 31);
    }
    boolean none = states.transition(state, Alphabet.END_OF_ROW) == states.dead;
    return none ? NONE : window(from, idleAt, to);
  }
}
