package dev.bellows.agent.internal.runtime.site;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a JVM that has found a wrong kernel reaches the rest of its application. */
public interface Alarm {
  /** For a runtime that is alone, and whose rows belong to no query. */
  Alarm NONE = new Alarm() {};

  /**
   * What a task works for.
   *
   * @param application tells the ids from those of this JVM's earlier applications
   * @param query the id of the SQL execution; an RDD action has none
   */
  record Work(int application, int stage, @Nullable String query) {}

  /**
   * What a JVM has let a kernel do.
   *
   * @param atRisk what took its unchecked rows, and is to fail if it is wrong
   */
  record Exposure(boolean hasUncheckedRows, List<Work> atRisk) {}

  /** That of this thread's task, if it has one. */
  default @Nullable Work currentWork() {
    return null;
  }

  default boolean reachesTheDriver() {
    return true;
  }

  /**
   * Has each JVM retire the kernel, and fails the work that it has put at risk in any of them.
   *
   * @return whether any of them has unchecked rows of it
   */
  default boolean raise(KernelName kernel, Exposure here) {
    return here.hasUncheckedRows();
  }
}
