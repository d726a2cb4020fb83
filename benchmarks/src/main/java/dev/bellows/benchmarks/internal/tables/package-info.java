/** The made-up tables that queries and jobs read, and the folder that keeps them. */
@NullMarked
package dev.bellows.benchmarks.internal.tables;

import org.jspecify.annotations.NullMarked;
