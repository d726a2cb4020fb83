package dev.bellows.agent.internal.runtime;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.memory.BoundedCache;
import dev.bellows.agent.internal.memory.Pin;
import dev.bellows.agent.internal.memory.PinningCache;
import dev.bellows.agent.internal.memory.Share;
import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.runtime.counts.JvmCounts;
import dev.bellows.agent.internal.settings.Options;
import dev.bellows.agent.internal.spark.Session;
import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.regex.set.ConditionKernels;
import dev.bellows.kernels.internal.spec.KernelSpec;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's verdicts and kernels. A verdict outlasts its kernel, so that a kernel for which there
 * is no room is not built again just to learn that.
 */
final class KernelCache {
  private static final int BYTES_PER_ENTRY = 400;
  private static final int BYTES_PER_CALL = 150;

  private record VerdictKey(KernelSpec<?> spec, @Nullable Redaction reportedAs) {}

  private record KernelKey(KernelSpec<?> spec, Simd simd) {}

  private final Environment environment;
  private final VerdictReports reports;
  private final BoundedCache<VerdictKey, Candidate> verdicts;
  private final BoundedCache<Condition.Call, Boolean> admittedInLists;
  private final PinningCache<KernelKey, Kernel<?>> kernels;

  KernelCache(Environment environment, JvmCounts counts) {
    this.environment = environment;
    long verdictBytes = environment.bytesFor(Share.VERDICTS);
    reports = new VerdictReports(environment.events(), counts, verdictBytes / 4);
    verdicts = new BoundedCache<>(verdictBytes / 2, key -> BYTES_PER_ENTRY + key.spec().weight());
    admittedInLists =
        new BoundedCache<>(verdictBytes / 4, call -> BYTES_PER_CALL + 2 * call.pattern().length());
    kernels = new PinningCache<>(environment.bytesFor(Share.KERNELS));
  }

  Candidate judge(KernelSpec<?> spec, Redaction redaction) {
    return verdicts.get(new VerdictKey(spec, redaction), this::newCandidate);
  }

  /** No event and no log line will name this spec. */
  Candidate judgeUnreported(KernelSpec<?> spec) {
    return verdicts.get(new VerdictKey(spec, null), this::newCandidate);
  }

  /** The call's verdict is reported with that of its list. */
  boolean admitsInList(Condition.Call call) {
    return call instanceof Condition.Holds
        || admittedInLists.get(call, key -> ConditionKernels.judge(key).refusal().isEmpty());
  }

  void reportHeldVerdicts() {
    reports.emitHeld();
  }

  boolean holds(KernelSpec<?> spec, Options options) {
    return kernels.contains(keyOf(spec, options));
  }

  /** Whether a site should open without waiting for rows. An evicted kernel is earned again. */
  boolean isDue(Candidate candidate, Options options) {
    if (candidate.cached && !holds(candidate.spec, options)) {
      candidate.cached = false;
      candidate.demand.forget();
    }
    return candidate.demand.isMet();
  }

  /**
   * Pins an admitted spec's kernel for this thread's query, and builds it if need be.
   *
   * @return null if there is no room for it, or if it cannot be built and is no longer admitted
   */
  @Nullable Pin<Kernel<?>> pin(Candidate candidate, Options options) {
    return pin(candidate, options, Session.queryId(), 0);
  }

  /**
   * The same for a pattern from a row. There can be any number of those, so they leave a quarter of
   * the budget to constant patterns, and no query keeps them while they are idle.
   */
  @Nullable Pin<Kernel<?>> pinForRows(Candidate candidate, Options options) {
    return pin(candidate, options, null, environment.bytesFor(Share.KERNELS) / 4);
  }

  private @Nullable Pin<Kernel<?>> pin(
      Candidate candidate, Options options, @Nullable String query, long spareBytes) {
    KernelKey key = keyOf(candidate.spec, options);
    // Of the tasks that need it at once, one builds and the others wait for it.
    synchronized (candidate) {
      Pin<Kernel<?>> pin = kernels.pin(key, query);
      if (pin != null) {
        describe(candidate, pin.value());
      } else if (candidate.info.isAdmitted(options)
          && kernels.hasRoomFor(candidate.weight + spareBytes, query)) {
        Kernel<?> kernel = build(candidate, key.simd());
        pin = kernel == null ? null : kernels.addAndPin(key, kernel, candidate.weight, query);
      }
      if (pin != null) {
        candidate.cached = true;
        candidate.demand.meet();
      }
      return pin;
    }
  }

  private Candidate newCandidate(VerdictKey key) {
    Verdict<? extends Blueprint<?>> verdict;
    try {
      verdict = environment.oracle().judge(key.spec());
    } catch (RuntimeException | AssertionError fault) {
      verdict = failure(key.spec(), key.reportedAs(), fault);
    }
    Candidate candidate = new Candidate(key.spec(), KernelInfo.of(verdict), key.reportedAs());
    reports.judged(candidate);
    return candidate;
  }

  /** The oracle is asked again, so that no verdict has to keep its pattern's tree. */
  private @Nullable Kernel<?> build(Candidate candidate, Simd simd) {
    Kernel<?> kernel;
    try {
      kernel = requireNonNull(environment.oracle().judge(candidate.spec).product()).build(simd);
    } catch (RuntimeException | AssertionError fault) {
      candidate.info = KernelInfo.of(failure(candidate.spec, candidate.reportedAs, fault));
      reports.judged(candidate);
      return null;
    }
    describe(candidate, kernel);
    return kernel;
  }

  private void describe(Candidate candidate, Kernel<?> kernel) {
    if (candidate.engine == null) {
      candidate.weight = BYTES_PER_ENTRY + candidate.spec.weight() + kernel.weight();
      candidate.engine = kernel.engine();
      reports.built(candidate, kernel);
    }
  }

  private Verdict<Blueprint<?>> failure(
      KernelSpec<?> spec, @Nullable Redaction reportedAs, Throwable fault) {
    String call =
        reportedAs != null ? Label.of(spec, reportedAs).toString() : "a use of " + spec.function();
    environment
        .warnings()
        .warnOnce("Bellows leaves " + call + " to Spark, after " + fault.getClass());
    return Verdict.unsupported(
        new Refusal(
            ReasonCode.COMPILE_FAILURE, "Bellows could not compile this: " + fault.getClass()));
  }

  private static KernelKey keyOf(KernelSpec<?> spec, Options options) {
    Simd vector = options.adaptive() ? Simd.VECTOR_WHEN_WARM : Simd.VECTOR;
    return new KernelKey(spec, options.vector() ? vector : Simd.WORDS);
  }
}
