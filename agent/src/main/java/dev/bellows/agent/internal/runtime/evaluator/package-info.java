/** Runs a kernel's worker on a row, and turns its outcome into Spark's value. */
@NullMarked
package dev.bellows.agent.internal.runtime.evaluator;

import org.jspecify.annotations.NullMarked;
