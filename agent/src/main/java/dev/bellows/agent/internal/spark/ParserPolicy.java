package dev.bellows.agent.internal.spark;

import org.apache.spark.TaskContext;

/**
 * The datetime parser policy of the current thread's task, for one thread at a time. Spark reads it
 * anew for some rows, and a task may see another policy than its planner did.
 */
public final class ParserPolicy {
  private static final long NO_TASK = -1;

  private final String wanted;
  private long lastTask = NO_TASK;
  private boolean holds;

  /**
   * @param wanted one of the values of {@link Session#timeParserPolicy}
   */
  public ParserPolicy(String wanted) {
    this.wanted = wanted;
  }

  public boolean holds() {
    TaskContext context = TaskContext.get();
    long task = context == null ? NO_TASK : context.taskAttemptId();
    if (task != lastTask || task == NO_TASK) {
      lastTask = task;
      holds = Session.timeParserPolicy().equals(wanted);
    }
    return holds;
  }
}
