/** Checks rows against Spark's own code, and measures what a kernel saves. */
@NullMarked
package dev.bellows.agent.internal.runtime.sample;

import org.jspecify.annotations.NullMarked;
