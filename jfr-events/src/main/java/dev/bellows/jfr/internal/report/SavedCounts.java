package dev.bellows.jfr.internal.report;

import dev.bellows.jfr.internal.SavingsEvent;
import java.util.OptionalLong;

/**
 * Bytes or nanoseconds saved, summed over the events that measured them. A loss is negative, and
 * what was never measured is unknown, not zero.
 *
 * @param weightedPerRow the sum of each event's figure per row times its rows
 * @param rows the rows of the events that measured it
 */
public record SavedCounts(long sum, double weightedPerRow, long rows) {
  public static final SavedCounts UNKNOWN = new SavedCounts(0, 0, 0);

  static SavedCounts of(long saved, long savedPerRow, long rows) {
    return saved == SavingsEvent.UNKNOWN || savedPerRow == SavingsEvent.UNKNOWN
        ? UNKNOWN
        : new SavedCounts(saved, (double) savedPerRow * rows, rows);
  }

  public SavedCounts plus(SavedCounts other) {
    if (other.equals(UNKNOWN)) {
      return this;
    }
    return new SavedCounts(
        sum + other.sum, weightedPerRow + other.weightedPerRow, rows + other.rows);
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
