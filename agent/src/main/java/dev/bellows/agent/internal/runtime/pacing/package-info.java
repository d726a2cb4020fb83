/** Keeps work that may not pay to a small part of the time or the rows. */
@NullMarked
package dev.bellows.agent.internal.runtime.pacing;

import org.jspecify.annotations.NullMarked;
