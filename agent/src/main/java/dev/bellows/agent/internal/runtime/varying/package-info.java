/**
 * Calls whose pattern, format, replacement or number comes from each row.
 *
 * <p>Each set of values earns a kernel of its own, but a replacement without {@code $} and a
 * backslash needs none. A task keeps the kernels that its recent rows used. A value that is not
 * Compatible stays with Spark, even under {@code allowIncompatible}.
 */
@NullMarked
package dev.bellows.agent.internal.runtime.varying;

import org.jspecify.annotations.NullMarked;
