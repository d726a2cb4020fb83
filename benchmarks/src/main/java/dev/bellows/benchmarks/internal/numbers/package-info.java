/** Measures casts from a string to a number in JMH, beside the calls that Spark makes. */
@NullMarked
package dev.bellows.benchmarks.internal.numbers;

import org.jspecify.annotations.NullMarked;
