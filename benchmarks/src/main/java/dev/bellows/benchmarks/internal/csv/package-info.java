/** The CSV kernel in JMH, beside other JVM parsers. */
@NullMarked
package dev.bellows.benchmarks.internal.csv;

import org.jspecify.annotations.NullMarked;
