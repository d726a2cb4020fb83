/**
 * Turns the expressions of a stage into groups, each with a spec and its operands. Only this
 * package and its adapters know what any kind of expression means.
 *
 * <p>Conditions on one subject that follow one another form a <em>list</em>, which is one group.
 * Its guard gives one of three things, and Spark's own expressions make the result of that:
 *
 * <ul>
 *   <li>For a CASE, an OR or an AND, the index of the condition that decides. A CASE then looks its
 *       value up if all are constants, and otherwise searches by halves.
 *   <li>For a lambda over a constant array, the truth of each rule, or for {@code exists} and
 *       {@code forall} whether one decides.
 *   <li>For {@code Flags}, the truth of each, worked out at the first flag that a row needs.
 * </ul>
 *
 * <p>A pattern in a list counts the rows that reached its branch or operand, and a flag counts
 * every row that needed any flag. All patterns count a row that Spark's code answered.
 *
 * <p>{@code HiddenCalls} spares the array under the pieces of a split. The array is still built if
 * it has another use, and where hiding the call could change an error: for a group other than 0,
 * and for a back-reference.
 *
 * <p>EXPLAIN only predicts what a {@code Stage} decides. It does not foresee {@code
 * Stage.MOST_GUARDS_THAT_SAVE_LITTLE}, which limits the guards of {@code lower} and {@code upper}
 * in one generated class.
 */
@NullMarked
package dev.bellows.agent.internal.plan;

import org.jspecify.annotations.NullMarked;
