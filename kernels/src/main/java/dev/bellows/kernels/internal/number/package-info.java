/**
 * Spark's casts from a string to a number or a boolean.
 *
 * <p>DOUBLE and FLOAT take a suffix, as in {@code 1d}, and DECIMAL does not. {@code inf} and {@code
 * infinity} may have any case and a sign. {@code nan} may have any case, but only {@code NaN} may
 * have a sign. A cast to an integer in legacy mode drops a fraction, so {@code 1.9} is 1 and a lone
 * point is 0, while both are malformed in the other modes.
 *
 * <p>Beside the rows that {@code DecimalParser}, {@code JavaTrimmedParser}, {@code LongNumbers} and
 * {@code SparkTrimmedParser} name, two are declined. A hexadecimal number such as {@code 0x1p3} is
 * rare. And a FLOAT whose nearest double lies halfway between two floats, as for {@code
 * 16777217.000000001}, could come out wrong if it were rounded twice.
 */
@NullMarked
package dev.bellows.kernels.internal.number;

import org.jspecify.annotations.NullMarked;
