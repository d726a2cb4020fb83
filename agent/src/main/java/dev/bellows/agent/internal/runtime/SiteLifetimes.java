package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.runtime.evaluator.SharedRow;
import dev.bellows.agent.internal.runtime.evaluator.SharingKey;
import dev.bellows.agent.internal.runtime.site.LazySite;
import dev.bellows.agent.internal.runtime.site.Site;
import java.lang.ref.Cleaner;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/**
 * Gives back what a site holds of the JVM's budget: its kernel, its scratch and its memo.
 *
 * <p>That happens when the site's task ends, since the next task needs the room long before the
 * garbage collector would notice. It happens again once the site is unreachable, for a site that is
 * not in a task or that outlives it.
 */
final class SiteLifetimes {
  @SuppressWarnings("ThreadLocalUsage") // There is one for each runtime, and a task clears its own.
  private final ThreadLocal<@Nullable Task> tasks = new ThreadLocal<>();

  static void whenGone(LazySite site, Runnable action) {
    Collector.CLEANER.register(site, action);
  }

  void watch(Site site, Holdings holdings) {
    Task task = currentTask();
    Watched watched = new Watched(site, holdings, task);
    Collector.CLEANER.register(site, watched::siteIsGone);
    if (task != null) {
      task.sites.add(watched);
    }
  }

  /** What this thread's task shares under a key, or null if the thread has no task. */
  @Nullable SharedRow sharedRow(SharingKey key, Function<SharingKey, SharedRow> make) {
    Task task = currentTask();
    return task == null ? null : task.sharedRows.computeIfAbsent(key, make);
  }

  private @Nullable Task currentTask() {
    TaskContext context = TaskContext.get();
    if (context == null) {
      return null;
    }
    Task task = tasks.get();
    if (task == null || task.id != context.taskAttemptId()) {
      task = new Task(context.taskAttemptId());
      tasks.set(task);
      task.listenTo(context);
    }
    return task;
  }

  /** Its thread starts with the first site. */
  private static final class Collector {
    static final Cleaner CLEANER = Cleaner.create();
  }

  private static final class Watched {
    final WeakReference<Site> site;
    final Holdings holdings;
    final @Nullable Task task;

    Watched(Site site, Holdings holdings, @Nullable Task task) {
      this.site = new WeakReference<>(site);
      this.holdings = holdings;
      this.task = task;
    }

    void taskEnds() {
      Site alive = site.get();
      if (alive == null) {
        siteIsGone();
      } else {
        holdings.unpin();
        alive.release();
      }
    }

    void siteIsGone() {
      holdings.releaseAll();
      if (task != null) {
        task.sites.remove(this);
      }
    }
  }

  /** One listener for all sites of a task, so that those that come and go do not pile up. */
  private final class Task implements TaskCompletionListener {
    final long id;
    final Set<Watched> sites = ConcurrentHashMap.newKeySet();
    final Map<SharingKey, SharedRow> sharedRows = new ConcurrentHashMap<>();

    Task(long id) {
      this.id = id;
    }

    void listenTo(TaskContext context) {
      context.addTaskCompletionListener(this);
    }

    @Override
    public void onTaskCompletion(TaskContext context) {
      try {
        tasks.remove();
        sharedRows.values().forEach(SharedRow::close);
        sites.forEach(Watched::taskEnds);
      } catch (OutOfMemoryError | StackOverflowError shortage) {
        // Spark fails a task whose listener throws. The cleaner gives the rest back.
      }
    }
  }
}
