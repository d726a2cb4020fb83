/** What casts and formats share: the type of their workers, digits and the calendar. */
@NullMarked
package dev.bellows.kernels.internal.timestamp;

import org.jspecify.annotations.NullMarked;
