/**
 * Many conditions on one subject, answered with one pass for the literals that they need.
 *
 * <p>While the first few conditions decide most rows, they are tried before the pass. A pattern's
 * kernel is compiled when a row first needs it. A test of {@code lower(s)} for ASCII text reads
 * {@code s} itself, and declines the rows for which {@code AsciiLowering} does not hold.
 */
@NullMarked
package dev.bellows.kernels.internal.regex.set;

import org.jspecify.annotations.NullMarked;
