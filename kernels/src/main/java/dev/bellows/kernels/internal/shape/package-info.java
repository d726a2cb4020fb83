/** The forms that answers take, and the kind of worker that gives each. */
@NullMarked
package dev.bellows.kernels.internal.shape;

import org.jspecify.annotations.NullMarked;
