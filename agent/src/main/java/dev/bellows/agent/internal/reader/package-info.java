/**
 * The guards in Spark's readers. Here are that of a time in CSV or JSON, and what all of them
 * share.
 *
 * <p>A reader gets a {@code FieldGuard} on each formatter that it uses, which serves the records
 * that go to Spark. The formatters of expressions get none, so that no row is counted twice. A
 * kernel answers only a valid field, so Spark's fallbacks, modes and inferred types are unchanged.
 *
 * <p>All columns of one type share a formatter, and so a route. Where most of their fields are
 * malformed, the kernel is set aside for all of them. JSON's {@code inferTimestamp} tries every
 * string, so it gains only where most strings are timestamps.
 *
 * <p>As in an interpreted expression, a guard hangs from a {@code private transient} field, except
 * for those of inference and of a CSV file.
 */
@NullMarked
package dev.bellows.agent.internal.reader;

import org.jspecify.annotations.NullMarked;
