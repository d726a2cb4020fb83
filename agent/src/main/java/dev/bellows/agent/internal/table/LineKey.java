package dev.bellows.agent.internal.table;

import dev.bellows.agent.internal.recording.Label;
import java.util.function.Predicate;

/**
 * What a {@link Tally} has learnt about an expression, and the key of its figures.
 *
 * @param session whose expression it is; empty for a reroute, which holds no text of anyone's
 * @param kernel the function and a hash of the pattern, which is all that a reroute names
 * @param expression empty for a reroute
 */
record LineKey(Kind kind, String session, String kernel, String expression, String reason) {
  enum Kind {
    /** Rows were counted. */
    COUNTED,
    COUNTED_IN_SHADOW,
    /** A query's plan has a guard for it. */
    ADMITTED,
    /** A query's plan leaves it to Spark. */
    LEFT_TO_SPARK,
    /** Its kernel was set aside or retired. */
    REROUTED,
    /** Stands for all that the tally had no room for. */
    FORGOTTEN,
    /** Stands for all whose text the reader may not see. */
    OF_OTHER_SESSIONS
  }

  static final LineKey FORGOTTEN = new LineKey(Kind.FORGOTTEN, "", "", "", "");
  static final LineKey OF_OTHER_SESSIONS = new LineKey(Kind.OF_OTHER_SESSIONS, "", "", "", "");

  private static final int BYTES_BESIDE_THE_TEXTS = 350;

  static LineKey of(Kind kind, String session, Label label, String expression, String reason) {
    return new LineKey(
        kind, session, label.function() + "#" + label.pattern().hashCode(), expression, reason);
  }

  static LineKey unpack(String[] packed) {
    return new LineKey(Kind.valueOf(packed[0]), packed[1], packed[2], packed[3], packed[4]);
  }

  String[] pack() {
    return new String[] {kind.name(), session, kernel, expression, reason};
  }

  /**
   * The key as a reader sees it: without its session, and without its text unless that is shown.
   */
  LineKey seenBy(Predicate<String> isShown) {
    boolean hasText = kind != Kind.REROUTED && kind != Kind.FORGOTTEN;
    return hasText && !isShown.test(session)
        ? OF_OTHER_SESSIONS
        : new LineKey(kind, "", kernel, expression, reason);
  }

  int weight() {
    return BYTES_BESIDE_THE_TEXTS + 2 * (expression.length() + reason.length());
  }
}
