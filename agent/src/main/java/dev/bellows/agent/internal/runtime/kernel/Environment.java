package dev.bellows.agent.internal.runtime.kernel;

import dev.bellows.agent.internal.memory.MemoryPart;
import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.runtime.fault.Alarm;
import dev.bellows.agent.internal.runtime.fault.Faults;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;

/**
 * All that a runtime takes from outside, and so all that a test or a canary replaces.
 *
 * @param background runs canaries and builds, while rows go on to Spark
 * @param memoryBytes the agent's whole budget, which {@link MemoryPart} divides
 * @param clock in nanoseconds
 */
public record Environment(
    Oracle oracle,
    Canary.Source canaries,
    Executor background,
    long memoryBytes,
    LongSupplier clock,
    Events events,
    Faults faults,
    Alarm alarm) {
  public long bytesFor(MemoryPart part) {
    return part.of(memoryBytes);
  }
}
