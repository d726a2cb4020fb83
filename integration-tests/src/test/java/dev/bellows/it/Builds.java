package dev.bellows.it;

import java.lang.reflect.Field;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * The agent's background thread, for a job in the same JVM. On a busy machine it may fall behind by
 * any number of rows, so a test that needs a kernel under default settings runs its query, waits
 * here, and runs it again.
 */
public final class Builds {
  private Builds() {}

  /** Waits until all the canaries and builds that were asked for have run. */
  public static void await() {
    if (Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().equals("bellows-builder"))) {
      // The thread takes its work in order.
      CompletableFuture.runAsync(() -> {}, background()).join();
    }
  }

  private static Executor background() {
    try {
      Object part = null;
      Class<?> type = Class.forName("dev.bellows.agent.internal.instrument.Hooks");
      for (String name : List.of("installed", "runtime", "environment", "background")) {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        part = field.get(part);
        type = part.getClass();
      }
      return (Executor) part;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the agent keeps its executor elsewhere", e);
    }
  }
}
