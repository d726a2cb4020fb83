/**
 * Keeps the answers to values that repeat.
 *
 * <p>Once a {@code Memo} has stopped, the expression's sites do without it for a {@code Pause},
 * which is the longest at once if hits were slower than the kernel.
 *
 * <p>A {@code DictionaryMemo} serves a column of a vectorized Parquet scan with only filters and
 * projections in between, and no flags. It asks the column's vector at every row, because a column
 * chunk can turn plain halfway. Both kinds draw on one budget for the JVM.
 */
@NullMarked
package dev.bellows.agent.internal.runtime.memo;

import org.jspecify.annotations.NullMarked;
