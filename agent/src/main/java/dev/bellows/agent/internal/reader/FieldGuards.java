package dev.bellows.agent.internal.reader;

import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Caller;
import dev.bellows.agent.internal.runtime.Request;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.site.LazySite;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.agent.internal.settings.Settings;
import dev.bellows.agent.internal.spark.Session;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;

/**
 * Gives readers' formatters their guards. Spark makes new formatters for each file, so a task keeps
 * its guards until it ends, and its second file opens no site.
 */
public final class FieldGuards {
  public static final String FEATURE = ReaderSpec.FUNCTION.name();

  private record Key(Thread thread, Reader reader, ReaderSpec spec) {}

  private final AgentRuntime runtime;
  private final Predicate<ReaderSpec> canary;

  /** By the id of the task. A key that stays with Spark has an empty value. */
  private final Map<Long, Map<Key, Optional<FieldGuard>>> tasks = new ConcurrentHashMap<>();

  /**
   * @param canary says whether guards of a spec's kind answer as this Spark does
   */
  public FieldGuards(AgentRuntime runtime, Predicate<ReaderSpec> canary) {
    this.runtime = runtime;
    this.canary = canary;
  }

  /**
   * Gives a formatter a guard for this thread, unless it stays with Spark. It throws nothing.
   *
   * @param local whether a timestamp formatter serves TIMESTAMP_NTZ
   */
  public void guard(Object formatter, Reader reader, boolean local) {
    try {
      ReaderSpec spec =
          runtime.faults().isOff(FEATURE) ? null : Formatters.specOf(formatter, local);
      FieldGuard guard = spec == null ? null : guardFor(reader, spec).orElse(null);
      if (guard != null) {
        Formatters.setGuard(formatter, guard);
      }
    } catch (Throwable fault) {
      runtime.faults().broke(FEATURE, "a formatter got no guard", fault);
    }
  }

  private Optional<FieldGuard> guardFor(Reader reader, ReaderSpec spec) {
    TaskContext task = TaskContext.get();
    return task == null
        ? open(reader, spec)
        : guardsOf(task)
            .computeIfAbsent(
                new Key(Thread.currentThread(), reader, spec), key -> open(reader, spec));
  }

  private Map<Key, Optional<FieldGuard>> guardsOf(TaskContext task) {
    long id = task.taskAttemptId();
    Map<Key, Optional<FieldGuard>> fresh = new ConcurrentHashMap<>();
    Map<Key, Optional<FieldGuard>> known = tasks.putIfAbsent(id, fresh);
    if (known != null) {
      return known;
    }
    task.addTaskCompletionListener((TaskCompletionListener) ended -> tasks.remove(id));
    return fresh;
  }

  private Optional<FieldGuard> open(Reader reader, ReaderSpec spec) {
    Settings settings =
        new Settings(Session.settings(Setting.SPARK_PREFIX), Settings.systemProperties());
    Author author = Author.current();
    String text = reader.describe(spec, author.redaction());
    Frame frame = new Frame();
    LazySite site =
        runtime.open(
            new Request(spec, text, text, FEATURE, settings, author, 1),
            new Caller(frame, false, null, () -> canary.test(spec)));
    return Optional.ofNullable(site).map(opened -> new FieldGuard(spec, frame, opened));
  }
}
