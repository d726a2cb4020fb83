/**
 * Regexes, and the parsing and printing of timestamps, over Apache Arrow vectors, with Spark's
 * answers and without Spark.
 *
 * <p>An {@link dev.bellows.arrow.ArrowMatcher}, {@link dev.bellows.arrow.ArrowRewriter} or {@link
 * dev.bellows.arrow.ArrowTimestampParser} reads a {@link dev.bellows.arrow.StringColumn} and
 * replaces the contents of an output vector. An {@link dev.bellows.arrow.ArrowTimestampPrinter}
 * does so for a {@link dev.bellows.arrow.TimeColumn}. The caller owns and closes both vectors. A
 * null row gives a null, and a failed call leaves the output empty. Each of the four holds scratch
 * space, so make one per thread and reuse it for every batch.
 */
@NullMarked
package dev.bellows.arrow;

import org.jspecify.annotations.NullMarked;
