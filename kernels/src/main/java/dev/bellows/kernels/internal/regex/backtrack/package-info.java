/**
 * The backtracker: a pattern's program, and the two ways to run it.
 *
 * <p>A program is interpreted at first, and its hot routines become hidden classes. A loop that is
 * too long for one method stays interpreted: it is never cut, which keeps the thread's stack
 * shallow. A row that spends its budget of steps runs again with a {@code BitState}. A
 * back-reference makes the outcome at a position depend on the groups, so a pattern with one is
 * never memoized.
 *
 * <p>These rows are declined:
 *
 * <ul>
 *   <li>One that spends its last budget, or needs more than {@code Backtracker.LARGEST_STACK} or
 *       {@code BitState.MOST_BITS}. That bounds time and memory.
 *   <li>One where a word boundary is tested beside more than {@code WordBoundaries.MOST_MARKS}
 *       accent marks, since Java walks back over the run at each position.
 *   <li>One that the pattern's {@code PairRules} leave to Spark.
 *   <li>One on which Java tries a match in the middle of a surrogate pair, if a stand-in cannot act
 *       as the half does. That is so if the pattern has a back-reference, a look-behind that can
 *       take the character, a class that tells low halves from other non-letters, or a word
 *       boundary while the character is a letter.
 * </ul>
 */
@NullMarked
package dev.bellows.kernels.internal.regex.backtrack;

import org.jspecify.annotations.NullMarked;
