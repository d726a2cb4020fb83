package dev.bellows.agent.internal.table;

import dev.bellows.agent.internal.recording.Label;

/**
 * What a {@link Tally} has learnt about an expression, and the key of its figures.
 *
 * @param kernel the function and a hash of the pattern, which is all that a reroute names
 * @param expression empty for a reroute
 */
record LineKey(Kind kind, String kernel, String expression, String reason) {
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
    FORGOTTEN
  }

  static final LineKey FORGOTTEN = new LineKey(Kind.FORGOTTEN, "", "", "");

  private static final int BYTES_BESIDE_THE_TEXTS = 350;

  static LineKey of(Kind kind, Label label, String expression, String reason) {
    return new LineKey(
        kind, label.function() + "#" + label.pattern().hashCode(), expression, reason);
  }

  static LineKey unpack(String[] packed) {
    return new LineKey(Kind.valueOf(packed[0]), packed[1], packed[2], packed[3]);
  }

  String[] pack() {
    return new String[] {kind.name(), kernel, expression, reason};
  }

  int weight() {
    return BYTES_BESIDE_THE_TEXTS + 2 * (expression.length() + reason.length());
  }
}
