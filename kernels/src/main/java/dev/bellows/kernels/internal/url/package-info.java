/**
 * The kernels of {@code parse_url} and {@code try_parse_url}.
 *
 * <p>They decline a URL with an IPv6 address or invalid UTF-8. Spark reads the key of a query as a
 * regex, so a key is refused if it holds a parenthesis or a bar, or is not Compatible.
 */
@NullMarked
package dev.bellows.kernels.internal.url;

import org.jspecify.annotations.NullMarked;
