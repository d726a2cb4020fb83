package dev.bellows.agent.internal.table;

import dev.bellows.agent.internal.recording.Savings;
import org.jspecify.annotations.Nullable;

/**
 * The figures of a {@link LineKey}.
 *
 * @param kernelRows those that a kernel or its memo answered
 * @param bytesSaved null until a sample has measured it
 * @param nanosSaved likewise
 */
record Totals(
    long rows,
    long kernelRows,
    @Nullable Long bytesSaved,
    @Nullable Long nanosSaved,
    long mismatches) {
  static final Totals NONE = new Totals(0, 0, null, null, 0);

  static Totals of(Savings savings) {
    long answered = savings.kernelRows() + savings.memoRows();
    return new Totals(
        answered + savings.stockRows(),
        answered,
        savings.bytesPerRow().isPresent() ? savings.bytes() : null,
        savings.nanosPerRow().isPresent() ? savings.nanos() : null,
        savings.mismatches());
  }

  static Totals unpack(Long[] packed) {
    return new Totals(packed[0], packed[1], packed[2], packed[3], packed[4]);
  }

  @Nullable Long[] pack() {
    return new @Nullable Long[] {rows, kernelRows, bytesSaved, nanosSaved, mismatches};
  }

  Totals plus(Totals more) {
    return new Totals(
        rows + more.rows,
        kernelRows + more.kernelRows,
        sum(bytesSaved, more.bytesSaved),
        sum(nanosSaved, more.nanosSaved),
        mismatches + more.mismatches);
  }

  private static @Nullable Long sum(@Nullable Long one, @Nullable Long other) {
    if (one == null || other == null) {
      return one == null ? other : one;
    }
    return one + other;
  }
}
