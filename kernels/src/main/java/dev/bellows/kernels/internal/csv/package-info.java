/** The kernels that read CSV lines: {@code from_csv}, CSV files, and inferring their schema. */
@NullMarked
package dev.bellows.kernels.internal.csv;

import org.jspecify.annotations.NullMarked;
