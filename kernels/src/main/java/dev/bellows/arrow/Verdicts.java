package dev.bellows.arrow;

import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;

/** Turns the refusal of a datetime format or a zone into an {@link IllegalArgumentException}. */
final class Verdicts {
  private Verdicts() {}

  static <W extends Worker> W worker(Verdict<Blueprint<W>> verdict) {
    return admitted(verdict).build(Simd.WORDS).newWorker();
  }

  static <T> T admitted(Verdict<T> verdict) {
    T product = verdict.product();
    if (product == null) {
      Refusal refusal = verdict.level().refusal().orElseThrow();
      throw new IllegalArgumentException(
          refusal.offset() == Refusal.NO_OFFSET
              ? refusal.message()
              : "At index %d of the format: %s".formatted(refusal.offset(), refusal.message()));
    }
    return product;
  }
}
