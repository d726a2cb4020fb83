package dev.bellows.arrow;

import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Worker;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A pattern's kernel, if it has an exact one, and Java's matcher for the rows that are left. */
final class GuardedPattern<W extends Worker> {
  final @Nullable W kernel;
  private final Pattern pattern;
  private final Optional<Refusal> refusal;

  GuardedPattern(String pattern, Verdict<Kernel<W>> verdict) {
    this.pattern = Pattern.compile(pattern);
    refusal = verdict.level().refusal();
    Kernel<W> product = verdict.product();
    kernel = product == null || refusal.isPresent() ? null : product.newWorker();
  }

  Optional<String> fallbackReason() {
    return refusal.map(Refusal::message);
  }

  /** The kernel's outcome for a value of the block. */
  int run(Block block, int index) {
    return kernel == null
        ? Worker.DECLINED
        : kernel.run(block.bytes, block.offsets[index], block.offsets[index + 1]);
  }

  Matcher stock(String row) {
    return pattern.matcher(row);
  }

  void finishBatch() {
    if (kernel != null) {
      kernel.shrink();
    }
  }
}
