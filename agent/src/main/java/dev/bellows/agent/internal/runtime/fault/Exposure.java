package dev.bellows.agent.internal.runtime.fault;

import dev.bellows.agent.internal.spark.Session;
import java.util.List;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;

/**
 * What one JVM has let a kernel do.
 *
 * @param atRisk what took its unchecked rows, and is to fail if it is wrong
 */
public record Exposure(KernelName kernel, boolean hasUncheckedRows, List<Work> atRisk) {
  /**
   * What a task works for.
   *
   * @param query the id of the SQL execution; an RDD action has none
   */
  public record Work(int stage, @Nullable String query) {
    static @Nullable Work ofThisThread() {
      TaskContext task = TaskContext.get();
      return task == null
          ? null
          : new Work(task.stageId(), task.getLocalProperty(Session.QUERY_ID));
    }
  }
}
