package dev.bellows.agent.internal.runtime.counts;

/**
 * The key of some totals in {@code bellows()}.
 *
 * @param reason why rows went to Spark, or empty
 */
public record Line(String session, String route, String expression, String reason) {
  public static final String KERNEL = "kernel";
  public static final String SHADOW = "shadow";
  public static final String SPARK = "Spark";

  /** Stands for all that there was no room for. */
  public static final Line OTHERS =
      new Line("", "any", "(others)", "The table has no room for older lines.");

  private static final int BYTES_BESIDE_THE_TEXTS = 400;

  int weight() {
    return equals(OTHERS)
        ? 0
        : BYTES_BESIDE_THE_TEXTS + 2 * (expression.length() + reason.length());
  }
}
