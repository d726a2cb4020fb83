package dev.bellows.agent.internal.log;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Passes warnings on, and holds back those that would repeat. */
public final class Warnings {
  private static final int MAX_DISTINCT = 200;

  private final Consumer<String> log;
  private final Set<String> given = ConcurrentHashMap.newKeySet();

  public Warnings(Consumer<String> log) {
    this.log = log;
  }

  public void warn(String message) {
    log.accept(message);
  }

  /** For a cause that each query or task would meet again. */
  public void warnOnce(String message) {
    if (given.size() < MAX_DISTINCT && given.add(message)) {
      warn(message);
    }
  }
}
