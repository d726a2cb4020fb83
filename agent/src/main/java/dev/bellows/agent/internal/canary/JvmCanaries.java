package dev.bellows.agent.internal.canary;

import dev.bellows.agent.internal.codegen.ScannedColumns;
import dev.bellows.agent.internal.plan.adapter.Binding;
import dev.bellows.agent.internal.reader.FieldGuards;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Environment;
import dev.bellows.agent.internal.runtime.Faults;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Runs each trial once in a JVM. Threads that meet at a trial each run it; none waits. */
public final class JvmCanaries implements Canaries {
  /** Has the hooks of this thread use another runtime while a test runs. */
  public interface Sandbox {
    boolean run(AgentRuntime runtime, BooleanSupplier test);
  }

  private final Environment environment;
  private final Sandbox sandbox;
  private final Set<String> passed = ConcurrentHashMap.newKeySet();

  public JvmCanaries(Environment environment, Sandbox sandbox) {
    this.environment = environment;
    this.sandbox = sandbox;
  }

  @Override
  public boolean pass(Binding binding, boolean generated, boolean varying) {
    String name =
        binding.name() + (generated ? " generated" : " interpreted") + (varying ? " varying" : "");
    return pass(
        binding.feature(), name, trial -> FunctionCanary.run(binding, generated, varying, trial));
  }

  @Override
  public boolean passReader(ReaderSpec spec) {
    return pass(
        FieldGuards.FEATURE, ReaderCanary.nameFor(spec), trial -> ReaderCanary.run(spec, trial));
  }

  @Override
  public boolean passScan(Object scan) {
    return pass(ScannedColumns.FEATURE, "scan", trial -> ScanCanary.run(scan, trial));
  }

  private boolean pass(String feature, String name, Predicate<Trial> test) {
    Faults faults = environment.faults();
    if (faults.isOff(feature)) {
      return false;
    } else if (passed.contains(name)) {
      return true;
    }
    Trial trial = new Trial(environment);
    boolean agrees = trial.run(sandbox, test);
    Throwable thrown = trial.firstThrown();
    if (thrown != null) {
      faults.broke(feature, "its trial failed", thrown);
    } else if (agrees) {
      passed.add(name);
    } else {
      faults.turnOff(feature, "in its trial, Bellows did not answer as Spark does");
    }
    return thrown == null && agrees;
  }
}
