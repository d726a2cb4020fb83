package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.settings.Options;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;

/**
 * What the oracle has said of a spec.
 *
 * @param safeStockLength see {@link Blueprint}
 */
public record KernelInfo(SupportLevel level, int safeStockLength) {
  static KernelInfo of(Verdict<? extends Blueprint<?>> verdict) {
    Blueprint<?> blueprint = verdict.product();
    return new KernelInfo(
        verdict.level(), blueprint == null ? Blueprint.NEVER_SAFE : blueprint.safeStockLength());
  }

  public boolean isExact() {
    return level instanceof SupportLevel.Compatible;
  }

  /** An Incompatible kernel is known to differ, so a sample would only retire it. */
  int longestSample() {
    return isExact() ? safeStockLength : Blueprint.NEVER_SAFE;
  }

  /** Whether the kernel may run under these options. */
  public boolean isAdmitted(Options options) {
    return isExact() || (level instanceof SupportLevel.Incompatible && options.allowIncompatible());
  }
}
