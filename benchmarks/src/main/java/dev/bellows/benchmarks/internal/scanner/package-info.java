/** The JSON scanner in JMH, beside other JVM parsers. */
@NullMarked
package dev.bellows.benchmarks.internal.scanner;

import org.jspecify.annotations.NullMarked;
