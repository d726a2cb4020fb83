/** Measures the printers of timestamps and dates in JMH. */
@NullMarked
package dev.bellows.benchmarks.internal.printing;

import org.jspecify.annotations.NullMarked;
