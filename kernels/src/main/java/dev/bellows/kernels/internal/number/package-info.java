/** Spark's casts from a string to a number or a boolean. */
@NullMarked
package dev.bellows.kernels.internal.number;

import org.jspecify.annotations.NullMarked;
