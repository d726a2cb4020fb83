/**
 * Checks rows against Spark's own code, and measures what a kernel saves.
 *
 * <p>Bytes saved are the mean difference of the thread's allocation counter around the kernel and
 * around Spark's code. Spark's code runs on so few rows that the JIT does not optimize it, so it
 * allocates objects that it would do without in a job of its own. Its time is overstated far more.
 * So bytes are an upper estimate, and time is reported only in shadow mode, where both sides run on
 * every row.
 */
@NullMarked
package dev.bellows.agent.internal.runtime.sample;

import org.jspecify.annotations.NullMarked;
