package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.memory.Share;
import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.runtime.site.Alarm;
import java.util.function.LongSupplier;

/**
 * All that an {@link AgentRuntime} takes from outside, and so all that a test or a canary replaces.
 *
 * @param memoryBytes the agent's whole budget, which {@link Share} divides
 * @param clock in nanoseconds
 */
public record Environment(
    Oracle oracle,
    long memoryBytes,
    LongSupplier clock,
    Events events,
    Warnings warnings,
    Faults faults,
    Alarm alarm) {
  long bytesFor(Share share) {
    return share.of(memoryBytes);
  }
}
