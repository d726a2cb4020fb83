/** Whole queries: one expression over a Parquet column. */
@NullMarked
package dev.bellows.benchmarks.internal.queries;

import org.jspecify.annotations.NullMarked;
