/** Keeps the answers to values that repeat. */
@NullMarked
package dev.bellows.agent.internal.runtime.memo;

import org.jspecify.annotations.NullMarked;
