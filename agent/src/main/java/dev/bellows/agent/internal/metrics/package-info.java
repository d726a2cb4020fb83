/** This JVM's counts, as Spark metrics and as a last line in the log. */
@NullMarked
package dev.bellows.agent.internal.metrics;

import org.jspecify.annotations.NullMarked;
