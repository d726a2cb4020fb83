/**
 * Spark's regex functions over UTF-8 bytes: their kernels and their workers.
 *
 * <p>The workers decline these rows, beside those that their engines give up:
 *
 * <ul>
 *   <li>Invalid UTF-8 that could show in a result, since Spark returns repaired text, which is no
 *       part of the row. For a boolean, only the DFA decodes it as Java does.
 *   <li>A piece that holds half of a surrogate pair, for which Spark returns a question mark.
 *       {@code regexp_replace} writes that mark itself: replacing each empty match in an emoji by
 *       {@code #} gives {@code #?#?#}.
 *   <li>For {@code regexp_instr}, a supplementary character before the match, and for {@code
 *       regexp_replace}, one before its position. Spark 3 counts UTF-16 units there, and Spark 4
 *       code points.
 *   <li>A carriage return just before that position, which Java's {@code $} still sees.
 *   <li>For a split by the empty pattern, more characters than its limit. Releases differ on the
 *       rest.
 *   <li>With a bad group index or replacement, each row that matches. Spark raises its error there,
 *       and only there.
 * </ul>
 */
@NullMarked
package dev.bellows.kernels.internal.regex.function;

import org.jspecify.annotations.NullMarked;
