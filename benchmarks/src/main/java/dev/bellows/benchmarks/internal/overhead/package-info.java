/** Measures what the agent costs where it cannot help. */
@NullMarked
package dev.bellows.benchmarks.internal.overhead;

import org.jspecify.annotations.NullMarked;
