package dev.bellows.jfr.internal.report;

/** Non-null evaluations, each counted once, under the route whose answer was used. */
public record RowCounts(long kernel, long memo, long stock) {
  public static final RowCounts NONE = new RowCounts(0, 0, 0);

  public RowCounts plus(RowCounts other) {
    return new RowCounts(kernel + other.kernel, memo + other.memo, stock + other.stock);
  }

  /** The rows that Bellows answered. */
  public long accelerated() {
    return kernel + memo;
  }

  public long total() {
    return kernel + memo + stock;
  }
}
