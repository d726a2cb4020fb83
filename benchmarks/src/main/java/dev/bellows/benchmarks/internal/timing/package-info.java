/** Times SQL on stock Spark, Bellows and Comet, a JVM for each, and compares their answers. */
@NullMarked
package dev.bellows.benchmarks.internal.timing;

import org.jspecify.annotations.NullMarked;
