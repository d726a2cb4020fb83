/**
 * Parsing by a format, as {@code to_timestamp} and its kin do.
 *
 * <p>A format compiles to one {@code Step} for each part, which mirrors {@code java.time}. These
 * rows are declined:
 *
 * <ul>
 *   <li>A character outside ASCII where a letter or a zone is expected, since Java ignores case by
 *       Unicode's rules.
 *   <li>A year beyond {@code FieldResolver.MAX_YEAR}, or a number with more digits than a long
 *       holds. Spark may throw on overflow, in any mode.
 *   <li>An offset beyond 18 hours, or a zone's name on which Java throws. Whether that fails the
 *       row depends on the other fields.
 *   <li>Hours that contradict each other in a format with a gap, such as {@code HH:ss a}. Java
 *       skips some of its checks there.
 * </ul>
 */
@NullMarked
package dev.bellows.kernels.internal.timestamp.format;

import org.jspecify.annotations.NullMarked;
