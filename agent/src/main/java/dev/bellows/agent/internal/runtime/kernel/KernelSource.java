package dev.bellows.agent.internal.runtime.kernel;

import dev.bellows.agent.internal.memory.Budget;
import dev.bellows.agent.internal.runtime.task.Holdings;
import dev.bellows.agent.internal.settings.Options;
import dev.bellows.kernels.internal.spec.KernelSpec;
import org.jspecify.annotations.Nullable;

/**
 * Where a site gets the kernels that its query does not name: those for patterns from rows, and for
 * shared work. No event and no log line shows their patterns.
 *
 * @param canary that of the site
 */
public record KernelSource(KernelCache cache, Options options, Canary canary, Budget scratch) {
  /**
   * Holds a spec's handle, or returns null unless it is Compatible. Rows go to Spark until such a
   * kernel is built, so an Incompatible one would give equal rows two answers.
   */
  public @Nullable KernelHandle hold(KernelSpec<?> spec, Holdings holdings) {
    KernelHandle handle = cache.handleOf(spec, options, null);
    if (!handle.isExact()) {
      return null;
    }
    handle.holdFor(holdings);
    return handle;
  }
}
