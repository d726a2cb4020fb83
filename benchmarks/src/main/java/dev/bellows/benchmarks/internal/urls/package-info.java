/** The kernels for URLs and delimited text in JMH. */
@NullMarked
package dev.bellows.benchmarks.internal.urls;

import org.jspecify.annotations.NullMarked;
