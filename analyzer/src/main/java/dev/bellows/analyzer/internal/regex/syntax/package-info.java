/**
 * Reads Java's regex syntax and SQL's LIKE into a tree, refusing whatever it does not recognise.
 *
 * <p>These constructs are refused because Java reads them irregularly:
 *
 * <ul>
 *   <li>Under {@code (?x)}, the white space in {@code [a& b]}, {@code [!- ]]}, {@code [\v -z]} and
 *       {@code \p{ L}}, a {@code \Q} in a comment that quotes its end, and an escaped high
 *       surrogate without its other half.
 *   <li>An intersection such as {@code [a&&&b]}, and a count of a count, such as {@code a{2}{3}}.
 *   <li>Half of a surrogate pair beside another literal, and {@code \R} inside a repeated group.
 * </ul>
 */
@NullMarked
package dev.bellows.analyzer.internal.regex.syntax;

import org.jspecify.annotations.NullMarked;
