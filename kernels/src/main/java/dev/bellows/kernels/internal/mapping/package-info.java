/**
 * Letter case and {@code translate}, by tables of what the running Spark makes of each character.
 */
@NullMarked
package dev.bellows.kernels.internal.mapping;

import org.jspecify.annotations.NullMarked;
