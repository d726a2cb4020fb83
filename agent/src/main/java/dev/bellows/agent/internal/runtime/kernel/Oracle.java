package dev.bellows.agent.internal.runtime.kernel;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.spec.Spec;

/** Judges specs. The real one is {@link Spec#judge}; tests hand in others. */
@FunctionalInterface
public interface Oracle {
  Verdict<? extends Blueprint<?>> judge(Spec spec);
}
