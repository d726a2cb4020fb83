/** Measures what extreme patterns cost to judge and compile. */
@NullMarked
package dev.bellows.benchmarks.internal.limits;

import org.jspecify.annotations.NullMarked;
