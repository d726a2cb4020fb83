package dev.bellows.agent.internal.canary;

import dev.bellows.agent.internal.canary.JvmCanaries.Sandbox;
import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Environment;
import dev.bellows.agent.internal.runtime.Faults;
import dev.bellows.agent.internal.runtime.site.Alarm;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.agent.internal.spark.Session;
import dev.bellows.kernels.internal.spec.SqlFunction;
import dev.bellows.kernels.internal.spec.SqlFunctions;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One run of a canary. It has a runtime of its own, so it leaves no trace in the JVM's caches,
 * counts, budget or recording, and it takes that runtime's faults itself.
 */
final class Trial implements Faults {
  private static final long MEMORY_BYTES = 1 << 26;

  private final AgentRuntime runtime;
  private @Nullable Throwable firstThrown;

  Trial(Environment jvm) {
    Warnings silent = new Warnings(message -> {});
    runtime =
        new AgentRuntime(
            new Environment(
                jvm.oracle(), MEMORY_BYTES, jvm.clock(), Events.NONE, silent, this, Alarm.NONE));
  }

  /** Whether the test ran to its end and returned true. */
  boolean run(Sandbox sandbox, Predicate<Trial> test) {
    try {
      return Session.withSettings(settings(), () -> sandbox.run(runtime, () -> test.test(this)));
    } catch (Throwable thrown) {
      caught(thrown);
      return false;
    }
  }

  AgentRuntime runtime() {
    return runtime;
  }

  /** What the test threw, or what the agent caught on its way. */
  @Nullable Throwable firstThrown() {
    return firstThrown;
  }

  /** Answers equal to Spark's prove nothing if Spark gave them. */
  boolean kernelsAnswered(int sites) {
    return runtime.counts().sitesWithKernelRows() == sites
        && runtime.counts().snapshot().mismatches() == 0;
  }

  @Override
  public boolean isOff(String feature) {
    return false;
  }

  @Override
  public boolean isAgentOff() {
    return false;
  }

  @Override
  public void turnOff(String feature, String cause) {
    caught(new IllegalStateException(cause));
  }

  @Override
  public void turnOffAgent(String cause) {
    caught(new IllegalStateException(cause));
  }

  @Override
  public void broke(String feature, String what, Throwable thrown) {
    caught(thrown);
  }

  @Override
  public void skipped(String feature, Throwable thrown) {
    caught(thrown);
  }

  private void caught(Throwable thrown) {
    firstThrown = firstThrown == null ? thrown : firstThrown;
  }

  /** Every row meets its kernel, unsampled, and malformed text parses to NULL. */
  private static Map<String, String> settings() {
    Map<String, String> settings = new HashMap<>();
    settings.put("spark.sql.ansi.enabled", "false");
    settings.put("spark.sql.legacy.timeParserPolicy", "CORRECTED");
    for (SqlFunction function : SqlFunctions.all()) {
      Map.of(
              Setting.ENABLED, "true",
              Setting.FUNCTION_ENABLED, "true",
              Setting.SAMPLE, "0",
              Setting.SHADOW, "false",
              Setting.ADAPTIVE, "false",
              Setting.VECTOR, "false")
          .forEach(
              (setting, value) ->
                  settings.put(Setting.SPARK_PREFIX + setting.key(function.name()), value));
    }
    return settings;
  }
}
