/** Checks and decodes UTF-8 as Java does. */
@NullMarked
package dev.bellows.kernels.internal.text;

import org.jspecify.annotations.NullMarked;
