/** The command that prints every table of figures in the docs. */
@NullMarked
package dev.bellows.benchmarks.internal;

import org.jspecify.annotations.NullMarked;
