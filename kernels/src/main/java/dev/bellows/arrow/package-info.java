/**
 * Regexes, casts and datetime formats over Apache Arrow vectors, with Spark's answers and without
 * Spark.
 *
 * <p>An {@link dev.bellows.arrow.ArrowMatcher}, {@link dev.bellows.arrow.ArrowRewriter}, {@link
 * dev.bellows.arrow.ArrowTimestampParser} or {@link dev.bellows.arrow.ArrowNumberParser} reads a
 * {@link dev.bellows.arrow.StringColumn} and replaces the contents of an output vector, whose
 * buffers it reuses if they are large enough. An {@link dev.bellows.arrow.ArrowTimestampPrinter}
 * does so for a {@link dev.bellows.arrow.TimeColumn}. A column keeps the row count that its vector
 * had when it was made, so make one for each batch. The caller owns and closes both vectors. A null
 * row gives a null, and a failed call leaves the output empty. A cast trims control characters at
 * both ends of a row, as Spark does from 3.4.1 on.
 *
 * <p>Each of the five holds scratch space, so make one per thread and reuse it for every batch.
 * Then nothing is allocated on the heap for a row that a kernel answers.
 *
 * <h2>Rows that a kernel does not answer</h2>
 *
 * <p>Results are always complete. These rows take a slower way, which allocates:
 *
 * <ul>
 *   <li>{@code java.util.regex} answers each row of a pattern that has no exact kernel, and each
 *       row that a regex kernel declines, such as invalid UTF-8 in an extraction or a replacement.
 *   <li>A time without a date, such as {@code 12:30}, is cast to that time today, in the row's zone
 *       or else in the parser's. White space before a leading {@code T} is malformed, as in Spark
 *       4.
 *   <li>{@code java.time} looks up a zone name that has over 32 bytes, or that a custom {@code
 *       ZoneRulesProvider} added after the first cast. Set up as in Spark, it also answers the rows
 *       that a format's kernel declines.
 *   <li>The JDK's parsers answer the numbers that a kernel declines. {@code 0e38} is 0, as in Spark
 *       4.1.4. A huge exponent gives 0 or overflows, where Spark may fail.
 * </ul>
 *
 * <h2>How a batch is read</h2>
 *
 * <p>Kernels read heap arrays, so that a fault in one cannot crash the JVM. A call therefore copies
 * a block of values at a time into a scratch array that stays in the processor's cache. A matcher's
 * prefilter sweeps that whole block, though a match never spans two rows. So a batch gains over
 * single rows where the prefilter passes many short rows at once. It loses on long rows, which it
 * has to copy first, on results that it has to write out, and where most rows hold a candidate.
 */
@NullMarked
package dev.bellows.arrow;

import org.jspecify.annotations.NullMarked;
