package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.runtime.site.Demand;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.regex.set.RequiredTrigrams;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.LikeSpec;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import org.jspecify.annotations.Nullable;

/** A judged spec, and what the JVM remembers of it even while its kernel is not in memory. */
final class Candidate {
  final KernelSpec<?> spec;
  final Demand demand;

  /**
   * How events name it. Null where none does: for a pattern from a row, and for a kernel that only
   * does the work of others.
   */
  final @Nullable Redaction reportedAs;

  /** It changes if the kernel cannot be built after all. */
  volatile KernelInfo info;

  /** Null until the kernel has been built. */
  volatile @Nullable String engine;

  /** About the bytes that the kernel retains, or 0 until it has been built. */
  volatile int weight;

  /** Whether the kernel was in the cache when it was last looked for. */
  volatile boolean cached;

  private volatile boolean trigramsAreKnown;
  private volatile @Nullable RequiredTrigrams trigrams;

  Candidate(KernelSpec<?> spec, KernelInfo info, @Nullable Redaction reportedAs) {
    this.spec = spec;
    this.info = info;
    this.reportedAs = reportedAs;
    demand = new Demand(spec.weight());
  }

  /** Finding them takes a parse, which a small task could not earn back. */
  @Nullable RequiredTrigrams trigrams() {
    if (!trigramsAreKnown) {
      if (spec instanceof RLikeSpec test) {
        trigrams = RequiredTrigrams.of(new Condition.Finds(test.pattern()), test.collation());
      } else if (spec instanceof LikeSpec like) {
        trigrams =
            RequiredTrigrams.of(
                new Condition.IsLike(like.pattern(), like.escape()), like.collation());
      }
      trigramsAreKnown = true;
    }
    return trigrams;
  }
}
