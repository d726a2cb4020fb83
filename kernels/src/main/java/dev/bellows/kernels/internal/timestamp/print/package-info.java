/** Prints timestamps and dates, by a format or as Spark's cast to a string does. */
@NullMarked
package dev.bellows.kernels.internal.timestamp.print;

import org.jspecify.annotations.NullMarked;
