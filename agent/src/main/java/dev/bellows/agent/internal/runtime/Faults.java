package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.memory.Shortage;

/**
 * Hears of what goes wrong inside the agent, and says which features are still to be used. A
 * feature is a SQL function, by its name in settings, or another part that can be lost alone.
 */
public interface Faults {
  boolean isOff(String feature);

  boolean isAgentOff();

  /** Leaves a feature to Spark from now on. */
  void turnOff(String feature, String cause);

  /** Leaves everything to Spark from now on. */
  void turnOffAgent(String cause);

  /** Something was thrown that later uses of the feature would meet too. */
  void broke(String feature, String what, Throwable thrown);

  /** Something was thrown that cost one use of the feature. */
  void skipped(String feature, Throwable thrown);

  /** Whether this was thrown for want of memory or stack, or because the task is being killed. */
  static boolean provesNothing(Throwable thrown) {
    if (thrown instanceof InterruptedException) {
      Thread.currentThread().interrupt();
    }
    return Shortage.caused(thrown) || Thread.currentThread().isInterrupted();
  }
}
