/** Judges specs, says when a kernel is worth building, builds it and keeps it. */
@NullMarked
package dev.bellows.agent.internal.runtime.kernel;

import org.jspecify.annotations.NullMarked;
