package dev.bellows.jfr.internal.totals;

import java.util.OptionalLong;

/**
 * Bytes or nanoseconds saved. A loss is negative, and what was never measured is unknown, not zero.
 *
 * @param weightedPerRow the sum of each figure per row times the rows that it was measured for
 * @param rows those that any figure was measured for
 */
public record Saving(long sum, double weightedPerRow, long rows) {
  public static final Saving UNKNOWN = new Saving(0, 0, 0);

  public static Saving of(long sum, double perRow, long rows) {
    return new Saving(sum, perRow * rows, rows);
  }

  public Saving plus(Saving other) {
    return other.equals(UNKNOWN)
        ? this
        : new Saving(sum + other.sum, weightedPerRow + other.weightedPerRow, rows + other.rows);
  }

  public boolean known() {
    return rows > 0;
  }

  public OptionalLong total() {
    return known() ? OptionalLong.of(sum) : OptionalLong.empty();
  }

  public OptionalLong perRow() {
    return known() ? OptionalLong.of(Math.round(weightedPerRow / rows)) : OptionalLong.empty();
  }
}
