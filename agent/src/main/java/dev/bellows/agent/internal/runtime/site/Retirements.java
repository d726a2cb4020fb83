package dev.bellows.agent.internal.runtime.site;

import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.recording.Label;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The kernels that were wrong or threw in this JVM. Unlike a cache, it never forgets one. */
public final class Retirements {
  /** The cause of a retirement whose kernel threw nothing. */
  static final String WRONG_ANSWER = "answer";

  private static final int MAX_RETIRED = 100;

  private final Set<Label> retired = ConcurrentHashMap.newKeySet();
  private final Events events;
  private final Warnings warnings;
  private final Consumer<String> turnOffAgent;

  /**
   * @param turnOffAgent takes the reason, once so many kernels are retired that none is trusted
   */
  public Retirements(Events events, Warnings warnings, Consumer<String> turnOffAgent) {
    this.events = events;
    this.warnings = warnings;
    this.turnOffAgent = turnOffAgent;
  }

  boolean contains(Label label) {
    return !retired.isEmpty() && (retired.contains(label) || retired.size() >= MAX_RETIRED);
  }

  /**
   * Retires a kernel.
   *
   * @param cause {@link #WRONG_ANSWER}, or the class of what the kernel threw: its message might
   *     quote the row
   */
  void add(Label label, int rowLength, String cause) {
    if (!retired.add(label)) {
      return;
    }
    // This comes first, so that a heap too full for the warning still leaves the evidence.
    events.mismatch(label, rowLength, cause);
    warnings.warn(
        "Bellows retired its kernel for %s in this JVM: on a row of %d bytes it %s. Spark answered that row and answers the rest; earlier rows that were not checked may be affected."
            .formatted(
                label,
                rowLength,
                cause.equals(WRONG_ANSWER) ? "disagreed with Spark" : "threw " + cause));
    events.reroute(label, "kernel", "stock", "The kernel was retired after a mismatch.");
    if (retired.size() >= MAX_RETIRED) {
      turnOffAgent.accept(MAX_RETIRED + " kernels disagreed with Spark");
    }
  }
}
