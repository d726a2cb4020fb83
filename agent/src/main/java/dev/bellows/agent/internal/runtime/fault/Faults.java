package dev.bellows.agent.internal.runtime.fault;

import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.memory.Shortage;
import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.text.internal.Printable;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Hears of what goes wrong inside the agent, logs it once, and says which features are still to be
 * used. A feature is a SQL function, by its name in settings, or another part that can be lost
 * alone. What is turned off stays off.
 */
public final class Faults {
  private static final int MAX_CAUSE_COLUMNS = 400;

  private final Warnings warnings;
  private final Set<String> off = ConcurrentHashMap.newKeySet();
  private final Set<String> skipped = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean agentOff = new AtomicBoolean();
  private final Consumer<Throwable> listener;

  /**
   * @param listener hears all that was thrown
   */
  public Faults(Warnings warnings, Consumer<Throwable> listener) {
    this.warnings = warnings;
    this.listener = listener;
  }

  public Warnings warnings() {
    return warnings;
  }

  public boolean isOff(String feature) {
    return isAgentOff() || off.contains(feature);
  }

  public boolean isAgentOff() {
    return agentOff.get();
  }

  public void turnOff(String feature, String cause) {
    if (off.add(feature)) {
      warn("Bellows leaves " + feature + " to Spark in this JVM: ", cause);
    }
  }

  public void turnOffAgent(String cause) {
    if (!agentOff.getAndSet(true)) {
      warn("Bellows is off: ", cause);
    }
  }

  /** Something was thrown that later uses of the feature would meet too. */
  public void broke(String feature, String what, Throwable thrown) {
    listener.accept(thrown);
    if (!provesNothing(thrown)) {
      turnOff(feature, what + ": " + describe(thrown));
    }
  }

  /** Something was thrown that cost one use of the feature. */
  public void skipped(String feature, Throwable thrown) {
    listener.accept(thrown);
    if (!provesNothing(thrown) && skipped.add(feature)) {
      warn("Bellows leaves one use of " + feature + " to Spark, after ", describe(thrown));
    }
  }

  /** Whether this was thrown for want of memory or stack, or because the task is being killed. */
  public static boolean provesNothing(Throwable thrown) {
    if (thrown instanceof InterruptedException) {
      Thread.currentThread().interrupt();
    }
    return Shortage.caused(thrown) || Thread.currentThread().isInterrupted();
  }

  /** The message may quote the expression that this thread was working on. */
  private static String describe(Throwable thrown) {
    String name = thrown.getClass().getName();
    try {
      String message = thrown.getMessage();
      return message == null ? name : name + ": " + Author.current().redaction().apply(message);
    } catch (RuntimeException | LinkageError findingTheAuthorIsTheFault) {
      return name;
    }
  }

  private void warn(String start, String cause) {
    warnings.warn(start + Printable.of(cause, MAX_CAUSE_COLUMNS));
  }
}
