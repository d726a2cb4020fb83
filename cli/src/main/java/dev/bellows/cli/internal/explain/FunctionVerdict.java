package dev.bellows.cli.internal.explain;

import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.spec.KernelSpec;
import org.jspecify.annotations.Nullable;

/**
 * The verdict for one function. It keeps the kernel's description and not the kernel, so that a
 * file of many patterns fits in memory.
 *
 * @param function the name by which SQL calls it
 * @param optIn the Spark setting that puts an Incompatible function on its kernel
 * @param engineReason why the engine was chosen. Like the engine and the prefilter, it is null
 *     without a kernel.
 */
record FunctionVerdict(
    String function,
    SupportLevel level,
    @Nullable String optIn,
    @Nullable String engine,
    @Nullable String prefilter,
    @Nullable String engineReason) {

  static FunctionVerdict of(String function, KernelSpec<?> spec) {
    Verdict<? extends Kernel<?>> verdict = spec.compile(Simd.WORDS);
    SupportLevel level = verdict.level();
    String optIn =
        level instanceof SupportLevel.Incompatible
            ? "spark.bellows." + spec.function().name() + ".allowIncompatible"
            : null;
    Kernel<?> kernel = verdict.product();
    return kernel == null
        ? new FunctionVerdict(function, level, optIn, null, null, null)
        : new FunctionVerdict(
            function, level, optIn, kernel.engine(), kernel.prefilter(), kernel.why());
  }

  boolean admitted() {
    return level instanceof SupportLevel.Compatible;
  }
}
