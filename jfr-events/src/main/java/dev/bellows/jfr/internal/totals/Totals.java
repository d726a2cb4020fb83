package dev.bellows.jfr.internal.totals;

/**
 * What became of some rows. Each non-null evaluation is counted once, under the route whose answer
 * was used: kernel, memo or stock.
 *
 * @param sampledRows those of them that ran on both the kernel and Spark's code
 * @param sharedRows those of them whose work served other expressions too
 */
public record Totals(
    long kernelRows,
    long memoRows,
    long stockRows,
    long sampledRows,
    long sharedRows,
    long mismatches,
    Saving bytes,
    Saving nanos) {
  public static final Totals NONE = ofRows(0, 0, 0);

  public static Totals ofRows(long kernelRows, long memoRows, long stockRows) {
    return new Totals(kernelRows, memoRows, stockRows, 0, 0, 0, Saving.UNKNOWN, Saving.UNKNOWN);
  }

  public long rows() {
    return answeredRows() + stockRows;
  }

  /** The rows that Bellows answered. */
  public long answeredRows() {
    return kernelRows + memoRows;
  }

  public Totals plus(Totals more) {
    return new Totals(
        kernelRows + more.kernelRows,
        memoRows + more.memoRows,
        stockRows + more.stockRows,
        sampledRows + more.sampledRows,
        sharedRows + more.sharedRows,
        mismatches + more.mismatches,
        bytes.plus(more.bytes),
        nanos.plus(more.nanos));
  }
}
