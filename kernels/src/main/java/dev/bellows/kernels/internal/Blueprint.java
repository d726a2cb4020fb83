package dev.bellows.kernels.internal;

import dev.bellows.analyzer.internal.regex.StockCost;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A kernel that the oracle has admitted and that is not built yet. Judging is cheap and building is
 * not, so the agent builds only once rows have shown that it pays.
 *
 * @param safeStockLength the longest row, in bytes, on which Spark's own code is sure to finish
 *     within milliseconds and without overflowing its stack; {@link #NEVER_SAFE} if there is none
 */
public record Blueprint<W extends Worker>(int safeStockLength, Function<Simd, Kernel<W>> builder) {
  /** The {@link #safeStockLength} at which no row is safe, not even an empty one. */
  public static final int NEVER_SAFE = StockCost.NEVER_SAFE;

  public Kernel<W> build(Simd simd) {
    return builder.apply(simd);
  }

  /** The same kernel, with each worker inside another. */
  public <V extends Worker> Blueprint<V> wrapping(BiFunction<W, Allowance, V> outer) {
    return new Blueprint<>(safeStockLength, simd -> build(simd).wrapping(outer));
  }
}
