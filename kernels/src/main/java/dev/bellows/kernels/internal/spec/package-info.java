/** What a kernel is to compute, as records, and the SQL functions that those records stand for. */
@NullMarked
package dev.bellows.kernels.internal.spec;

import org.jspecify.annotations.NullMarked;
