package dev.bellows.agent.internal.runtime.kernel;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.runtime.task.Holdings;
import dev.bellows.agent.internal.settings.Options;
import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.regex.set.RequiredTrigrams;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * All that a JVM knows of one spec: its verdict, and its kernel once that is built.
 *
 * <p>Planning only judges. Rows then go to Spark's code until the {@link Demand} is met, and go on
 * doing so while the background thread runs the {@link Canary} and builds the kernel. A caller that
 * {@code waits} does both on its own thread instead.
 */
public final class KernelHandle {
  /** How far the last request for the kernel has come. One that is met is over. */
  public enum State {
    NO_REQUEST,
    BEING_BUILT,
    NO_ROOM,
    FAILED
  }

  private static final int BYTES_BESIDE_THE_KERNEL = 400;

  final KernelCache.Key key;
  final int hash;

  /** About the bytes that the kernel retains, or 0 until it has been built. */
  volatile int weight;

  volatile @Nullable Kernel<?> kernel;

  /** How many sites hold it. The cache's lock guards this. */
  int holders;

  private final KernelCache cache;
  private final Spec spec;

  private final int patternLength;
  private final int safeStockLength;
  private final AtomicReference<State> state = new AtomicReference<>(State.NO_REQUEST);
  private volatile SupportLevel level;
  private volatile @Nullable String engine;
  private volatile @Nullable RequiredTrigrams trigrams;

  KernelHandle(KernelCache.Key key, KernelCache cache) {
    this.key = key;
    this.cache = cache;
    spec = key.spec();
    hash = spec.hashCode();
    patternLength = spec.pattern().length();
    Verdict<? extends Blueprint<?>> verdict = judge();
    Blueprint<?> blueprint = verdict.product();
    level = asShown(verdict.level());
    safeStockLength = blueprint == null ? Blueprint.NEVER_SAFE : blueprint.safeStockLength();
    engine = spec.varies() && blueprint != null ? "varying" : null;
  }

  /** It becomes Unsupported if the kernel cannot be built after all. */
  public SupportLevel level() {
    return level;
  }

  public boolean isExact() {
    return level instanceof SupportLevel.Compatible;
  }

  public boolean isAdmitted(Options options) {
    return isExact() || (level instanceof SupportLevel.Incompatible && options.allowIncompatible());
  }

  /** See {@link Blueprint#safeStockLength}. */
  public int safeStockLength() {
    return safeStockLength;
  }

  public State state() {
    return requireNonNull(state.get());
  }

  /**
   * See {@link KernelSpec#trigrams}. They are known for a row's pattern, once its kernel is built.
   */
  public @Nullable RequiredTrigrams trigrams() {
    return trigrams;
  }

  /** The engine's name, or null while the kernel has not been built. */
  public @Nullable String engine() {
    return engine;
  }

  /** Builds the kernel, without a canary, if its engine is not known yet. */
  public void findEngine() {
    if (engine == null) {
      State unused = build();
    }
  }

  /** Keeps the kernel from being evicted for a site's sake. Each such site gets a new try at it. */
  public void holdFor(Holdings holdings) {
    state.updateAndGet(last -> last == State.BEING_BUILT ? last : State.NO_REQUEST);
    AtomicBoolean held = new AtomicBoolean(true);
    holdings.add(
        () -> {
          if (held.getAndSet(false)) {
            cache.countHolders(this, -1);
          }
        });
    cache.countHolders(this, 1);
  }

  /** The kernel for a row. If it is null, the row counts toward the demand for it. */
  public @Nullable Kernel<?> kernelFor(int rowLength, Canary canary, boolean waits) {
    boolean isDue =
        waits
            || (kernel != null && canary.hasPassed())
            || cache.demand.add(hash, patternLength, rowLength, false) == Demand.ENOUGH_BYTES;
    return isDue ? ask(canary, waits) : null;
  }

  /** The kernel, for a caller that has met the demand for it; or null while there is none. */
  public @Nullable Kernel<?> ask(Canary canary, boolean waits) {
    State last = state();
    boolean isReady = kernel != null && canary.hasPassed();
    if (!isReady
        && (last == State.NO_REQUEST || (last == State.BEING_BUILT && waits))
        && cache.mayBuild(this, waits)) {
      if (waits) {
        prepare(canary);
      } else if (state.compareAndSet(State.NO_REQUEST, State.BEING_BUILT)) {
        prepareInBackground(canary);
      }
    }
    return canary.hasPassed() ? kernel : null;
  }

  private void prepareInBackground(Canary canary) {
    try {
      cache.background.execute(() -> prepare(canary));
    } catch (OutOfMemoryError noThread) {
      state.set(State.FAILED);
    }
  }

  private void prepare(Canary canary) {
    State outcome = State.FAILED;
    try {
      outcome = canary.passes() ? build() : State.FAILED;
    } catch (Throwable thrown) {
      cache.faults.broke(spec.function().name(), "a kernel was not built", thrown);
    } finally {
      // A task that is being killed is no reason for others to give up.
      state.set(Thread.currentThread().isInterrupted() ? State.NO_REQUEST : outcome);
    }
  }

  /** The oracle is asked again, so that no handle has to keep its pattern's tree. */
  private synchronized State build() {
    if (kernel != null) {
      return State.NO_REQUEST;
    } else if (level instanceof SupportLevel.Unsupported) {
      return State.FAILED;
    } else if (!cache.hasRoomFor(this)) {
      return State.NO_ROOM;
    }
    long start = cache.clock.getAsLong();
    Kernel<?> built;
    try {
      built = requireNonNull(cache.oracle.judge(spec).product()).build(key.simd());
      trigrams = key.shownAs() == null && spec instanceof KernelSpec<?> own ? own.trigrams() : null;
    } catch (RuntimeException | AssertionError fault) {
      level = refuse(fault).level();
      cache.judged(this);
      return State.FAILED;
    }
    if (engine == null) {
      weight = BYTES_BESIDE_THE_KERNEL + spec.weight() + built.weight();
      engine = built.engine();
      cache.reportVerdict(this, built.prefilter());
    }
    return cache.keep(this, built, cache.clock.getAsLong() - start)
        ? State.NO_REQUEST
        : State.NO_ROOM;
  }

  private Verdict<? extends Blueprint<?>> judge() {
    try {
      return cache.oracle.judge(spec);
    } catch (RuntimeException | AssertionError fault) {
      return refuse(fault);
    }
  }

  /** A refusal's message, place and rewrite may quote what redaction hides of the pattern. */
  private SupportLevel asShown(SupportLevel judged) {
    Redaction shownAs = key.shownAs();
    Refusal refusal = judged.refusal().orElse(null);
    if (refusal == null
        || shownAs == null
        || spec.shownPattern(shownAs::apply).equals(spec.pattern())) {
      return judged;
    }
    Refusal bare = refusal.code().withoutDetails();
    return judged instanceof SupportLevel.Incompatible
        ? new SupportLevel.Incompatible(bare)
        : new SupportLevel.Unsupported(bare);
  }

  private Verdict<Blueprint<?>> refuse(Throwable fault) {
    Redaction shownAs = key.shownAs();
    Object call = shownAs == null ? "a use of " + spec.function() : Label.of(spec, shownAs);
    cache
        .faults
        .warnings()
        .warnOnce("Bellows leaves " + call + " to Spark, after " + fault.getClass());
    return Verdict.unsupported(
        new Refusal(
            ReasonCode.COMPILE_FAILURE, "Bellows could not compile this: " + fault.getClass()));
  }
}
