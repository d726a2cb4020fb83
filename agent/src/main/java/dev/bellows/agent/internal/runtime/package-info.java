/**
 * All that happens while rows pass. It knows specs and Spark's values, and no Spark expression.
 *
 * <p>A guard asks its {@code Site} about each row. The site gets its kernel from a {@code
 * KernelHandle}, of which the JVM has one for each spec, and gives back what it holds when its
 * {@code TaskScope} ends.
 */
@NullMarked
package dev.bellows.agent.internal.runtime;

import org.jspecify.annotations.NullMarked;
