package dev.bellows.it;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/**
 * The agent's background thread, for a job in the same JVM. On a busy machine it may fall behind by
 * any number of rows, so a test that needs a kernel under default settings runs its query, waits
 * here, and runs it again.
 */
public final class Builds {
  private Builds() {}

  /** Waits until all the canaries and builds that were asked for have run. */
  public static void await() {
    while (Thread.getAllStackTraces().entrySet().stream().anyMatch(Builds::isBuilding)) {
      LockSupport.parkNanos(10_000_000);
    }
  }

  private static boolean isBuilding(Map.Entry<Thread, StackTraceElement[]> thread) {
    return thread.getKey().getName().equals("bellows-builder")
        && !(thread.getKey().getState() == Thread.State.TIMED_WAITING
            && Arrays.stream(thread.getValue())
                .anyMatch(frame -> frame.getMethodName().equals("getTask")));
  }
}
