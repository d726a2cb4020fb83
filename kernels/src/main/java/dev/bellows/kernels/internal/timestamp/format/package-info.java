/** Parsing by a format, as {@code to_timestamp} and its kin do. */
@NullMarked
package dev.bellows.kernels.internal.timestamp.format;

import org.jspecify.annotations.NullMarked;
