/**
 * Prints timestamps and dates, by a format or as Spark's cast to a string does.
 *
 * <p>These values are declined:
 *
 * <ul>
 *   <li>Seconds, a DATE or a TIMESTAMP_NTZ whose microseconds overflow a long. Spark wraps the
 *       seconds of {@code from_unixtime} around, and raises an error for the other two in {@code
 *       date_format}.
 *   <li>A DATE for {@code date_format} whose midnight is in a gap that began the day before, such
 *       as 1919-03-31 in Toronto. Java starts such a day by another rule than the zone's table has.
 *   <li>For the letter {@code z}, an instant in a kind of daylight-saving or standard time that
 *       touches none of the zone's transitions, since no name is listed for it.
 * </ul>
 */
@NullMarked
package dev.bellows.kernels.internal.timestamp.print;

import org.jspecify.annotations.NullMarked;
