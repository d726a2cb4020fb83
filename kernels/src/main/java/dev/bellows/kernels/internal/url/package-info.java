/** The kernels of {@code parse_url} and {@code try_parse_url}. */
@NullMarked
package dev.bellows.kernels.internal.url;

import org.jspecify.annotations.NullMarked;
