package dev.bellows.agent.internal.runtime.site;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a JVM that has found a wrong kernel reaches the rest of its application. */
public interface Alarm {
  /** For a runtime that is alone, and whose rows belong to no stage. */
  Alarm NONE = new Alarm() {};

  /** The id of a stage, and what tells it from those of this JVM's earlier applications. */
  record Stage(int application, int id) {}

  /**
   * What a JVM has let a kernel do.
   *
   * @param stages those that took its unchecked rows, and are to fail if it is wrong
   */
  record Exposure(boolean hasUncheckedRows, List<Stage> stages) {}

  /** That of this thread's task, if it has one. */
  default @Nullable Stage currentStage() {
    return null;
  }

  default boolean reachesTheDriver() {
    return true;
  }

  /**
   * Has each JVM retire the kernel, and cancels the stages that it has put at risk in any of them.
   *
   * @return whether any of them has unchecked rows of it
   */
  default boolean raise(KernelName kernel, Exposure here) {
    return here.hasUncheckedRows();
  }
}
