/** Whole jobs as people write them, and the awkward ones on which an agent easily loses. */
@NullMarked
package dev.bellows.benchmarks.internal.jobs;

import org.jspecify.annotations.NullMarked;
