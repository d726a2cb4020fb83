/** What the command line asks of the benchmarks that start Spark. */
@NullMarked
package dev.bellows.benchmarks.internal.options;

import org.jspecify.annotations.NullMarked;
