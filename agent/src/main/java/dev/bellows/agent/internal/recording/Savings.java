package dev.bellows.agent.internal.recording;

import java.util.OptionalDouble;

/**
 * What one expression did since it was last reported.
 *
 * @param session whose expression it is
 * @param savingRows the rows that the figures per row apply to
 */
public record Savings(
    String session,
    Label label,
    String expression,
    boolean shadow,
    long kernelRows,
    long memoRows,
    long stockRows,
    long sampledRows,
    long sharedRows,
    long mismatches,
    long savingRows,
    OptionalDouble bytesPerRow,
    OptionalDouble nanosPerRow) {
  /** The same, with the figures per row multiplied. */
  public Savings scaledBy(double factor) {
    return new Savings(
        session,
        label,
        expression,
        shadow,
        kernelRows,
        memoRows,
        stockRows,
        sampledRows,
        sharedRows,
        mismatches,
        savingRows,
        bytesPerRow.stream().map(bytes -> factor * bytes).findAny(),
        nanosPerRow.stream().map(nanos -> factor * nanos).findAny());
  }

  /** For all rows, or 0 if unknown. */
  public long bytes() {
    return Math.round(bytesPerRow.orElse(0) * savingRows);
  }

  /** For all rows, or 0 if unknown. */
  public long nanos() {
    return Math.round(nanosPerRow.orElse(0) * savingRows);
  }
}
