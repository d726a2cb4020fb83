/** Times the kernels with JMH, beside Spark's own code and other JVM libraries. */
@NullMarked
package dev.bellows.benchmarks.internal.kernels;

import org.jspecify.annotations.NullMarked;
