package dev.bellows.agent.internal.runtime.site;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.recording.Label;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands out each kernel's {@link Trust}, and reports those that were wrong or threw. */
public final class Retirements {
  /** The cause of a retirement whose kernel threw nothing. */
  static final String WRONG_ANSWER = "answer";

  private static final int MAX_RETIRED = 100;

  /** Keeps their entries in {@link #trusts} for the life of the JVM. */
  private final Set<Trust> retired = ConcurrentHashMap.newKeySet();

  private final Events events;
  private final Warnings warnings;
  private final Alarm alarm;
  private final Consumer<String> turnOffAgent;

  /** Made at the first use, so that Spark's start does not wait for Caffeine. */
  private @Nullable Cache<KernelName, Trust> trusts;

  /**
   * @param turnOffAgent takes the reason, once so many kernels are retired that none is trusted
   */
  public Retirements(Events events, Warnings warnings, Alarm alarm, Consumer<String> turnOffAgent) {
    this.events = events;
    this.warnings = warnings;
    this.alarm = alarm;
    this.turnOffAgent = turnOffAgent;
  }

  public synchronized Trust trustIn(KernelName kernel) {
    if (trusts == null) {
      trusts = Caffeine.newBuilder().weakValues().executor(Runnable::run).build();
    }
    return trusts.get(kernel, unused -> new Trust(kernel, this, alarm));
  }

  /** Whether so many kernels are retired that none is trusted. */
  boolean areTooMany() {
    return retired.size() >= MAX_RETIRED;
  }

  /** Never forgets a retired kernel. Returns false if it has this one already. */
  boolean keep(Trust trust) {
    return retired.add(trust);
  }

  /**
   * @param cause {@link #WRONG_ANSWER}, or the class of what the kernel threw: its message might
   *     quote the row
   */
  void report(Label shown, int rowLength, String cause) {
    // This comes first, so that a heap too full for the warning still leaves the evidence.
    events.mismatch(shown, rowLength, cause);
    warnings.warn(
        "Bellows retired its kernel for %s: on a row of %d bytes it %s. Spark answers that row and the rest."
            .formatted(
                shown,
                rowLength,
                cause.equals(WRONG_ANSWER) ? "disagreed with Spark" : "threw " + cause));
    events.reroute(shown, "kernel", "stock", "The kernel was retired after a mismatch.");
    if (areTooMany()) {
      turnOffAgent.accept(MAX_RETIRED + " kernels disagreed with Spark");
    }
  }

  void warnOfUncheckedRows(Label shown) {
    warnings.warnOnce(
        "Bellows has answered rows of " + shown + " that were not checked, and may be wrong.");
  }
}
