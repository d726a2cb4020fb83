/** The kernels of {@code str_to_map} and {@code split_part}. */
@NullMarked
package dev.bellows.kernels.internal.delimited;

import org.jspecify.annotations.NullMarked;
