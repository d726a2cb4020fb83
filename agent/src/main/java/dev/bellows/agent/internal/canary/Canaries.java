package dev.bellows.agent.internal.canary;

import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.plan.adapter.Binding;
import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.fault.Exposure;
import dev.bellows.agent.internal.runtime.fault.Faults;
import dev.bellows.agent.internal.runtime.kernel.Canary;
import dev.bellows.agent.internal.runtime.kernel.Environment;
import dev.bellows.agent.internal.runtime.kernel.Oracle;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.agent.internal.spark.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;

/**
 * The canaries of a JVM. Each runs on a runtime of its own, so it leaves no trace in the JVM's
 * caches, counts, budget or recording.
 */
public final class Canaries implements Canary.Source {
  private static final long MEMORY_BYTES = 1 << 26;

  private final Oracle oracle;
  private final Faults faults;
  private final BiPredicate<AgentRuntime, BooleanSupplier> sandbox;
  private final Map<List<Object>, Canary> known = new ConcurrentHashMap<>();

  /**
   * @param sandbox runs a test while the hooks of this thread use the given runtime
   */
  public Canaries(
      Oracle oracle, Faults faults, BiPredicate<AgentRuntime, BooleanSupplier> sandbox) {
    this.oracle = oracle;
    this.faults = faults;
    this.sandbox = sandbox;
  }

  @Override
  public Canary of(String name, boolean generated, boolean varying) {
    return known.computeIfAbsent(
        List.of(name, generated, varying),
        unused -> {
          Binding binding = Bindings.named(name);
          return new Canary(binding.feature(), faults, () -> agrees(binding, generated, varying));
        });
  }

  /** Throws the first fault, even one that the agent has kept from its caller. */
  private boolean agrees(Binding binding, boolean generated, boolean varying) throws Throwable {
    List<Throwable> thrown = new ArrayList<>();
    Canary passed = Canary.passed(binding.feature(), faults);
    AgentRuntime runtime =
        new AgentRuntime(
            new Environment(
                oracle,
                (name, isGenerated, varies) -> passed,
                Runnable::run,
                MEMORY_BYTES,
                System::nanoTime,
                Events.NONE,
                new Faults(new Warnings(message -> {}), thrown::add),
                Exposure::hasUncheckedRows));
    boolean agrees = false;
    try {
      agrees =
          Session.withSettings(
              settings(),
              () ->
                  sandbox.test(
                      runtime,
                      () -> FunctionCanary.run(binding, generated, varying, runtime.ledger())));
    } catch (Throwable fault) {
      thrown.add(fault);
    }
    if (!thrown.isEmpty()) {
      throw thrown.get(0);
    }
    return agrees;
  }

  /** Every row meets its kernel, unsampled, and malformed text parses to NULL. */
  private static Map<String, String> settings() {
    Map<String, String> settings =
        new HashMap<>(
            Map.of(
                "spark.sql.ansi.enabled",
                "false",
                "spark.sql.legacy.timeParserPolicy",
                "CORRECTED"));
    Map<Setting, String> ours =
        Map.of(
            Setting.ENABLED,
            "true",
            Setting.FUNCTION_ENABLED,
            "true",
            Setting.SAMPLE,
            "0",
            Setting.SHADOW,
            "false",
            Setting.ADAPTIVE,
            "false",
            Setting.VECTOR,
            "false");
    for (Binding binding : Bindings.all()) {
      ours.forEach(
          (setting, value) ->
              settings.put(Setting.SPARK_PREFIX + setting.key(binding.function()), value));
    }
    return settings;
  }
}
