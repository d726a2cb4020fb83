package dev.bellows.jfr.internal.report;

/** The counts of any number of Savings events, added up. */
public record RecordedCounts(
    RowCounts rows, long sampledRows, SavedCounts bytes, SavedCounts nanos, long mismatches) {
  public static final RecordedCounts NONE =
      new RecordedCounts(RowCounts.NONE, 0, SavedCounts.UNKNOWN, SavedCounts.UNKNOWN, 0);

  public RecordedCounts plus(RecordedCounts other) {
    return new RecordedCounts(
        rows.plus(other.rows),
        sampledRows + other.sampledRows,
        bytes.plus(other.bytes),
        nanos.plus(other.nanos),
        mismatches + other.mismatches);
  }
}
