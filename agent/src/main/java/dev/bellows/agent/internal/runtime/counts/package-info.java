/** Counts rows and savings: for a site, for an expression and for the JVM. */
@NullMarked
package dev.bellows.agent.internal.runtime.counts;

import org.jspecify.annotations.NullMarked;
