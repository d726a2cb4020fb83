package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.memory.Pin;
import dev.bellows.agent.internal.runtime.varying.RowKernels;
import dev.bellows.agent.internal.settings.Options;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.regex.set.RequiredTrigrams;
import dev.bellows.kernels.internal.spec.KernelSpec;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The {@link KernelCache}, as a site with patterns from rows sees it. */
record CachedRowKernels(KernelCache cache, Options options) implements RowKernels {
  @Override
  public OptionalInt admit(KernelSpec<?> spec) {
    KernelInfo info = cache.judgeUnreported(spec).info;
    // Rows wait for their kernel, so an Incompatible one would give equal rows two answers.
    return info.isExact() ? OptionalInt.of(info.longestSample()) : OptionalInt.empty();
  }

  @Override
  public @Nullable RequiredTrigrams trigrams(KernelSpec<?> spec) {
    return cache.judgeUnreported(spec).trigrams();
  }

  @Override
  public boolean isBuilt(KernelSpec<?> spec) {
    return cache.holds(spec, options);
  }

  @Override
  public @Nullable Pin<Kernel<?>> pin(KernelSpec<?> spec) {
    return cache.pinForRows(cache.judgeUnreported(spec), options);
  }
}
