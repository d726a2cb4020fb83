/** Reads rows as Java's matcher does: line ends, and what anchors look at. */
@NullMarked
package dev.bellows.kernels.internal.regex.text;

import org.jspecify.annotations.NullMarked;
