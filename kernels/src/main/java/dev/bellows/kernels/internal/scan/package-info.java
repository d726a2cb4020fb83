/** Sweeps bytes many at a time, on words or on the Vector API. */
@NullMarked
package dev.bellows.kernels.internal.scan;

import org.jspecify.annotations.NullMarked;
