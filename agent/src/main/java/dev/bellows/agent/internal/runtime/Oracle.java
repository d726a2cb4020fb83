package dev.bellows.agent.internal.runtime;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.spec.KernelSpec;

/** Judges specs. The real one is {@link KernelSpec#judge}; tests hand in others. */
@FunctionalInterface
public interface Oracle {
  Verdict<? extends Blueprint<?>> judge(KernelSpec<?> spec);
}
