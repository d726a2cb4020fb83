/** Chooses the engine and the prefilter for a pattern, and says why. */
@NullMarked
package dev.bellows.kernels.internal.regex.meta;

import org.jspecify.annotations.NullMarked;
