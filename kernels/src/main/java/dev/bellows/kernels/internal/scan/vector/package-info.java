/** The scanners on the Vector API. Nothing else may name these classes: the API can be absent. */
@NullMarked
package dev.bellows.kernels.internal.scan.vector;

import org.jspecify.annotations.NullMarked;
