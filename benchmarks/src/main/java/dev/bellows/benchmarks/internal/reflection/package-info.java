/** Calls to libraries that are built for a later Java than the benchmarks. */
@NullMarked
package dev.bellows.benchmarks.internal.reflection;

import org.jspecify.annotations.NullMarked;
