/** Counts rows and savings, and names the calls that they belong to. */
@NullMarked
package dev.bellows.agent.internal.runtime.counts;

import org.jspecify.annotations.NullMarked;
