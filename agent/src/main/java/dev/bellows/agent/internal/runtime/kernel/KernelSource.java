package dev.bellows.agent.internal.runtime.kernel;

import dev.bellows.agent.internal.memory.Budget;
import dev.bellows.agent.internal.runtime.task.Holdings;
import dev.bellows.agent.internal.settings.Options;
import dev.bellows.kernels.internal.spec.KernelSpec;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Where the sites of an expression get the kernels that its query does not name: those for patterns
 * from rows, and for shared work. No event and no log line shows their patterns.
 */
public final class KernelSource {
  public final KernelCache cache;
  public final Options options;
  public final Canary canary;
  public final Budget scratch;

  private final Set<Object> used = Collections.newSetFromMap(new WeakHashMap<>());

  public KernelSource(KernelCache cache, Options options, Canary canary, Budget scratch) {
    this.cache = cache;
    this.options = options;
    this.canary = canary;
    this.scratch = scratch;
  }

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

  /** True once for each kernel, unless rows wait for kernels and so meet them from the first on. */
  public synchronized boolean isNew(KernelHandle handle) {
    return !options.waitsForKernels() && used.add(handle);
  }
}
