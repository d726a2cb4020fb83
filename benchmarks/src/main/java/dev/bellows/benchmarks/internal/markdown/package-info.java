/** Tables and figures as the docs write them. */
@NullMarked
package dev.bellows.benchmarks.internal.markdown;

import org.jspecify.annotations.NullMarked;
