/**
 * Starts JVMs on real Spark releases, with and without the agent, for the demo, the tests and the
 * benchmarks.
 */
@NullMarked
package dev.bellows.launcher.internal;

import org.jspecify.annotations.NullMarked;
