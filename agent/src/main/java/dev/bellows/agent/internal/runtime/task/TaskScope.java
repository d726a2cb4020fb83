package dev.bellows.agent.internal.runtime.task;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/** What lives as long as one of Spark's tasks. It ends with the task, whatever was thrown. */
public final class TaskScope implements TaskCompletionListener {
  /** Something that has memory or kernels to give back. It may be used again afterwards. */
  public interface Member {
    /** Runs on the task's own thread, which need not be the one that brought the rows. */
    void taskEnds();
  }

  private static final Map<TaskContext, TaskScope> OPEN = new ConcurrentHashMap<>();

  /** Held weakly, so that those which come and go in a long task do not pile up. */
  private final Set<Member> members = Collections.newSetFromMap(new WeakHashMap<>());

  private final Map<Object, Object> locals = new ConcurrentHashMap<>();

  private TaskScope() {}

  /** That of the task which this thread works for, if there is one. */
  public static @Nullable TaskScope current() {
    TaskContext task = TaskContext.get();
    TaskScope scope = task == null ? null : OPEN.get(task);
    if (task != null && scope == null) {
      scope = new TaskScope();
      TaskScope ofAnotherThread = OPEN.putIfAbsent(task, scope);
      if (ofAnotherThread != null) {
        return ofAnotherThread;
      }
      task.addTaskCompletionListener(scope);
    }
    return scope;
  }

  public synchronized void add(Member member) {
    members.add(member);
  }

  /**
   * What this thread keeps under a key until the task ends.
   *
   * @param make gives null to keep nothing
   */
  public <T> @Nullable T local(Class<T> type, Object key, Supplier<@Nullable T> make) {
    Object ofThisThread = List.of(Thread.currentThread(), type, key);
    T value = type.cast(locals.get(ofThisThread));
    if (value == null) {
      value = make.get();
      if (value != null) {
        locals.put(ofThisThread, value);
      }
    }
    return value;
  }

  @Override
  public synchronized void onTaskCompletion(TaskContext task) {
    try {
      OPEN.remove(task);
      members.forEach(Member::taskEnds);
      locals.clear();
    } catch (OutOfMemoryError | StackOverflowError shortage) {
      // Spark fails a task whose listener throws. The rest goes back once it is unreachable.
    }
  }
}
