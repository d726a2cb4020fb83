/** Spark's regex functions over UTF-8 bytes: their kernels and their workers. */
@NullMarked
package dev.bellows.kernels.internal.regex.function;

import org.jspecify.annotations.NullMarked;
