/**
 * The JSON scanner, and what all its users need: finding keys, decoding strings and printing
 * values.
 */
@NullMarked
package dev.bellows.kernels.internal.json;

import org.jspecify.annotations.NullMarked;
