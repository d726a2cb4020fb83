/**
 * What casts and formats share: the type of their workers, digits and the calendar.
 *
 * <p>A kernel calls a row malformed only where Spark's parser certainly rejects it, and declines it
 * if in doubt. A malformed row is NULL straight from the kernel only where Spark would give NULL.
 * In ANSI mode Spark has to raise its error, and under the parser policy EXCEPTION it throws if its
 * old parser accepts the row.
 */
@NullMarked
package dev.bellows.kernels.internal.timestamp;

import org.jspecify.annotations.NullMarked;
