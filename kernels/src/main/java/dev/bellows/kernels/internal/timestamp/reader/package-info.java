/** Fits the cast and format kernels to the rules of Spark's CSV and JSON readers. */
@NullMarked
package dev.bellows.kernels.internal.timestamp.reader;

import org.jspecify.annotations.NullMarked;
