/**
 * The engine for booleans: a DFA that is built as rows need it.
 *
 * <p>The number of states refuses no pattern, since they have a budget that grows with the pattern.
 * The DFA gives a row to the backtracker when that is spent, when a word boundary meets an accent
 * mark, and when {@code $} meets a final line terminator.
 */
@NullMarked
package dev.bellows.kernels.internal.regex.dfa;

import org.jspecify.annotations.NullMarked;
