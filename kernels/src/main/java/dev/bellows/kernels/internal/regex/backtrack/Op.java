package dev.bellows.kernels.internal.regex.backtrack;

import dev.bellows.analyzer.internal.regex.tree.Anchor;
import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.analyzer.internal.regex.tree.Node.CaseRule;

/**
 * One instruction of a {@link Program}. The compiler sets the fields that its kind uses, and
 * nothing changes them afterwards. One class serves all kinds, so that the backtracker makes no
 * virtual call.
 */
@SuppressWarnings("NullAway.Init")
final class Op {
  /** Up to eight bytes, {@code min} of them, that equal {@code value} under {@code mask}. */
  static final int LITERAL = 0;

  /** One of {@code chars}. */
  static final int CHARACTER = 1;

  /** From {@code min} to {@code max} of {@code chars}, as many as there are, and never fewer. */
  static final int POSSESSIVE_RUN = 2;

  /** The same, giving back to each position that has a byte of {@code nextBytes}. */
  static final int GREEDY_RUN = 3;

  static final int LAZY_RUN = 4;

  /** Tries {@code next} and then {@code other}, each only if the byte here can start it. */
  static final int FORK = 5;

  /** Writes the position to {@code slot}, for a group that every match passes exactly once. */
  static final int KEEP = 6;

  /** The same, and undoes that on the way back. */
  static final int SAVE = 7;

  /** Leaves a loop by {@code other} if the iteration that began at {@code slot} took nothing. */
  static final int LEAVE_IF_EMPTY = 8;

  static final int ANCHOR = 9;

  /** Goes on from where {@code body} first matches. */
  static final int ATOMIC = 10;

  /** Tries {@code body} here, if the byte here is one of its {@code otherBytes}. */
  static final int LOOK_AHEAD = 11;

  /**
   * Tries {@code body} from {@code min} to {@code max} characters back, if the byte before is one
   * of its {@code otherBytes}. It notes the position in {@code slot}.
   */
  static final int LOOK_BEHIND = 12;

  /** Ends a look-behind's body, which has to arrive at the position in {@code slot}. */
  static final int ARRIVE = 13;

  /** Fails if this row has been here at this position before. */
  static final int VISIT = 14;

  static final int MATCH = 15;

  /**
   * Runs the rest of the pattern as the routine {@code body}. Its {@code next} is a {@link #MATCH}.
   */
  static final int REST = 16;

  /** The text of the group that starts at {@code slot}, compared by {@code caseRule}. */
  static final int BACK_REFERENCE = 17;

  /**
   * Starts an iteration of a loop, unless one is known to have failed at this position. Its frame
   * notes such a failure, as choice number {@code slot}.
   */
  static final int ITERATE = 18;

  static final int NO_ID = -1;

  final int kind;

  /** The bytes that can be at the position, unless it is the row's end, if this is to succeed. */
  final ByteSet first;

  /** Its index in the program, if it leaves frames on the stack. */
  int id = NO_ID;

  /** The index of a routine in the program. */
  int body;

  Op next;
  Op other;
  boolean[] nextBytes;
  boolean[] otherBytes;
  CharClass chars;
  Anchor anchor;
  CaseRule caseRule;
  boolean negated;

  /** Whether a look-behind has to give up once it has a surrogate pair in its reach. */
  boolean stopsAtPairs;

  /** The number of a greedy run among the {@link FailedRuns}, or {@link #NO_ID}. */
  int notedRun = NO_ID;

  int min;
  int max;
  int slot;
  long value;
  long mask;

  Op(int kind, ByteSet first) {
    this.kind = kind;
    this.first = first;
  }
}
