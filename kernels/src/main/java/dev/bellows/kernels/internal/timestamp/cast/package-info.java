/** Spark's casts from a string to a timestamp or a date. */
@NullMarked
package dev.bellows.kernels.internal.timestamp.cast;

import org.jspecify.annotations.NullMarked;
