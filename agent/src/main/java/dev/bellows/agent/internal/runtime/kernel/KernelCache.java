package dev.bellows.agent.internal.runtime.kernel;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bellows.agent.internal.memory.BoundedCache;
import dev.bellows.agent.internal.memory.MemoryPart;
import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.runtime.fault.Faults;
import dev.bellows.agent.internal.runtime.pacing.Pace;
import dev.bellows.agent.internal.settings.Options;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.spec.Spec;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's {@link KernelHandle}s, and the memory for their kernels.
 *
 * <p>An ordinary cache would evict a kernel that tasks still hold. That frees nothing, and each new
 * task then builds a copy. This one evicts only idle kernels, the longest idle first, and refuses a
 * new kernel when the others leave no room.
 */
public final class KernelCache {
  private static final int BYTES_PER_HANDLE = 400;
  private static final String NONE = "none";

  // A pattern from a row may never come again, so such builds get a share of the time.
  private static final int TIME_PARTS = 8;
  private static final long LEEWAY_NANOS = Duration.ofMillis(200).toNanos();
  private static final long LEEWAY_NANOS_IF_WAITED_FOR = Duration.ofSeconds(10).toNanos();

  /** A build that takes longer has loaded classes or met a pause, which the next will not. */
  private static final long LONGEST_BUILD_NANOS = Duration.ofMillis(10).toNanos();

  /**
   * @param shownAs null for a spec that no event or log line may name: a pattern from a row, or
   *     shared work
   */
  record Key(Spec spec, Simd simd, @Nullable Redaction shownAs) {}

  public final Demand demand = new Demand();

  final Oracle oracle;
  final Executor background;
  final LongSupplier clock;
  final Faults faults;

  private final Events events;
  private final Pace pace;
  private final BoundedCache<Key, KernelHandle> handles;
  private final Map<Key, KernelHandle> built = new ConcurrentHashMap<>();
  private final Set<KernelHandle> idle = new LinkedHashSet<>();

  /** The Verdict event of an admitted spec waits for its engine, until the next report. */
  private final Set<KernelHandle> unreported = new LinkedHashSet<>();

  private final long capacity;
  private final long mostUnreportedBytes;
  private long builtBytes;
  private long idleBytes;
  private long unreportedBytes;
  private long refusals;

  public KernelCache(Environment environment) {
    oracle = environment.oracle();
    background = environment.background();
    clock = environment.clock();
    faults = environment.faults();
    events = environment.events();
    pace = new Pace(clock, TIME_PARTS);
    capacity = environment.bytesFor(MemoryPart.KERNELS);
    mostUnreportedBytes = environment.bytesFor(MemoryPart.VERDICTS) / 4;
    handles =
        new BoundedCache<>(
            2 * mostUnreportedBytes, handle -> BYTES_PER_HANDLE + handle.key.spec().weight());
  }

  /** Judges a spec unless it is known, and builds nothing. For {@code shownAs}, see {@link Key}. */
  public KernelHandle handleOf(Spec spec, Options options, @Nullable Redaction shownAs) {
    Key key = new Key(spec, options.simd(), shownAs);
    KernelHandle handle = built.get(key);
    return handle != null
        ? handle
        : requireNonNull(handles.get(key, unused -> judged(new KernelHandle(key, this))));
  }

  /** How many verdicts were not Compatible. */
  public synchronized long refusals() {
    return refusals;
  }

  /** Emits the Verdict events that have waited for an engine. A later build emits a second. */
  public synchronized void report() {
    List.copyOf(unreported).forEach(handle -> reportVerdict(handle, NONE));
    unreportedBytes = 0;
  }

  synchronized KernelHandle judged(KernelHandle handle) {
    if (handle.key.shownAs() != null) {
      refusals += handle.isExact() ? 0 : 1;
      unreported.add(handle);
      unreportedBytes += handle.key.spec().weight();
      if (handle.level() instanceof SupportLevel.Unsupported) {
        reportVerdict(handle, NONE);
      }
      if (unreportedBytes > mostUnreportedBytes) {
        report();
      }
    }
    return handle;
  }

  synchronized void reportVerdict(KernelHandle handle, String prefilter) {
    unreported.remove(handle);
    Redaction shownAs = handle.key.shownAs();
    if (shownAs != null) {
      String engine = requireNonNullElse(handle.engine(), NONE);
      Label.ofCalls(handle.key.spec(), shownAs)
          .forEach(label -> events.verdict(label, handle.level(), engine, prefilter));
    }
  }

  boolean mayBuild(KernelHandle handle, boolean waits) {
    return handle.key.shownAs() != null
        || pace.allows(waits ? LEEWAY_NANOS_IF_WAITED_FOR : LEEWAY_NANOS);
  }

  /** Patterns from rows, and shared work, leave a quarter of the room to constant patterns. */
  synchronized boolean hasRoomFor(KernelHandle handle) {
    long spare = handle.key.shownAs() == null ? capacity / 4 : 0;
    return builtBytes - idleBytes + handle.weight + spare <= capacity;
  }

  /** Gives a handle the kernel that took this long to build. False if there is no room for it. */
  synchronized boolean keep(KernelHandle handle, Kernel<?> kernel, long nanos) {
    if (handle.key.shownAs() == null) {
      pace.spent(Math.min(nanos, LONGEST_BUILD_NANOS));
    }
    if (!hasRoomFor(handle)) {
      return false;
    }
    builtBytes += handle.weight;
    while (builtBytes > capacity) {
      KernelHandle evicted = idle.iterator().next();
      setIdle(evicted, false);
      evicted.kernel = null;
      demand.forget(evicted.hash);
      builtBytes -= evicted.weight;
      built.remove(evicted.key, evicted);
    }
    handle.kernel = kernel;
    built.put(handle.key, handle);
    setIdle(handle, handle.holders == 0);
    return true;
  }

  synchronized void countHolders(KernelHandle handle, int more) {
    handle.holders += more;
    setIdle(handle, handle.holders == 0 && handle.kernel != null);
  }

  private void setIdle(KernelHandle handle, boolean isIdle) {
    if (isIdle ? idle.add(handle) : idle.remove(handle)) {
      idleBytes += isIdle ? handle.weight : -handle.weight;
    }
  }
}
