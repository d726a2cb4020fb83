/**
 * The counts that metrics, {@code bellows()}, recordings and reports all add up. Nothing here needs
 * JFR.
 */
@NullMarked
package dev.bellows.jfr.internal.totals;

import org.jspecify.annotations.NullMarked;
