package dev.bellows.agent.internal.runtime.varying;

import dev.bellows.agent.internal.memory.Pin;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.regex.set.RequiredTrigrams;
import dev.bellows.kernels.internal.spec.KernelSpec;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Where the kernels for patterns from rows come from. Nothing here reports a pattern. */
public interface RowKernels {
  /** The longest row that may be sampled, or nothing if the spec is not Compatible. */
  OptionalInt admit(KernelSpec<?> spec);

  /** What a subject needs for the spec to be true, or null if nothing is known. */
  @Nullable RequiredTrigrams trigrams(KernelSpec<?> spec);

  /** Whether the spec's kernel is in memory. */
  boolean isBuilt(KernelSpec<?> spec);

  /**
   * Builds an admitted spec's kernel if need be. Null if there is no room, or it cannot be built.
   */
  @Nullable Pin<Kernel<?>> pin(KernelSpec<?> spec);
}
