/** Time zones: their offsets as tables, and their ids by a row's bytes. */
@NullMarked
package dev.bellows.kernels.internal.timestamp.zone;

import org.jspecify.annotations.NullMarked;
