/**
 * Spark's casts from a string to a timestamp or a date.
 *
 * <p>They cover the whole grammar of the cast:
 *
 * <ul>
 *   <li>The bytes 0x09 to 0x0D and 0x1C to 0x20 are trimmed from both ends.
 *   <li>A year has an optional sign and 4 to 6 ASCII digits, or 7 for a DATE. Other fields have one
 *       or two, and the text may end after any field: {@code 2021-3} and {@code 2021-3-4T5:6} are
 *       valid, and {@code 21-03-04} and {@code 20210304} are not.
 *   <li>A fraction follows the seconds, has any length, and is cut to microseconds.
 *   <li>A zone follows the seconds or the fraction, so {@code 2021-03-04Z} is malformed. A
 *       TIMESTAMP_NTZ checks its zone and drops it.
 * </ul>
 *
 * <p>Beside the rows that {@code CastParser} and {@code TimestampCast} name, they decline an
 * unknown zone in two cases. The list of zones may be incomplete if a {@code ZoneRulesProvider} has
 * added some since the first cast, or has an id longer than {@code RegionIndex.LONGEST_NAME}. And
 * bytes above 0x7F may decode to a valid name under a default charset other than UTF-8, ASCII or
 * Latin-1.
 */
@NullMarked
package dev.bellows.kernels.internal.timestamp.cast;

import org.jspecify.annotations.NullMarked;
