/** What a driver and its executors tell each other: their counts, and that a kernel was wrong. */
@NullMarked
package dev.bellows.agent.internal.cluster;

import org.jspecify.annotations.NullMarked;
