/** The kernels of Spark's casts and of its functions that take a format. */
@NullMarked
package dev.bellows.kernels.internal.timestamp.function;

import org.jspecify.annotations.NullMarked;
