/**
 * Runs a kernel's worker on a row, and turns its outcome into Spark's value.
 *
 * <p>A result owns its bytes unless it is lent, so even a row that {@code regexp_replace} leaves
 * unchanged is copied. A site with a memo lends nothing, and neither does interpreted code. Nor is
 * a string lent that would fill its array: Spark keeps some arguments by {@code clone}, which does
 * not copy such a string.
 *
 * <p>A result also has the form that Spark's code gives it, because the form shows. An array's
 * class appears in {@code format_string} and in errors. A decimal holds a {@code BigDecimal}: an
 * ANSI cast of {@code 0.99999999999999999} to INT gives 1 from that, and 0 from one that holds a
 * {@code long}.
 */
@NullMarked
package dev.bellows.agent.internal.runtime.evaluator;

import org.jspecify.annotations.NullMarked;
