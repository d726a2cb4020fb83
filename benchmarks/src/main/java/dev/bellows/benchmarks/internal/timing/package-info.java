/** Times SQL on stock Spark, Bellows and the peers, a JVM for each, and compares their answers. */
@NullMarked
package dev.bellows.benchmarks.internal.timing;

import org.jspecify.annotations.NullMarked;
