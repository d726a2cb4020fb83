package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.log.Warnings;
import dev.bellows.agent.internal.plan.adapter.Binding;
import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.fault.Faults;
import dev.bellows.agent.internal.settings.Proofreader;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.agent.internal.settings.Settings;
import dev.bellows.agent.internal.spark.Session;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.jspecify.annotations.Nullable;

/**
 * Starts the planning of stages, warns of settings that they will ignore, and takes their faults.
 */
public final class Planner {
  private final AgentRuntime runtime;
  private volatile @Nullable Settings proofread;

  public Planner(AgentRuntime runtime) {
    this.runtime = runtime;
  }

  /** A stage under the settings of the query that this thread works for. */
  public Stage newStage() {
    return newStage(Author::current);
  }

  /** The same for the query of a session that may not be this thread's. */
  public Stage newStage(Supplier<Author> author) {
    return new Stage(runtime, this::currentSettings, author);
  }

  /**
   * Deals with what was thrown while an expression was given its guard. If the canary meets a fault
   * too, the feature is turned off. Otherwise only this expression goes without.
   */
  public void leaveToSpark(Expression expression, boolean generated, Throwable fault) {
    Faults faults = runtime.faults();
    Binding binding;
    try {
      binding = Bindings.of(expression);
    } catch (RuntimeException | LinkageError | VirtualMachineError again) {
      Bindings.ofClassName(expression.getClass().getName())
          .forEach(each -> faults.broke(each.feature(), "it could not read an expression", again));
      return;
    }
    if (binding != null
        && (Faults.provesNothing(fault)
            || (isResolved(expression)
                && runtime.canaries().of(binding.name(), generated, false).passes()))) {
      faults.skipped(binding.feature(), fault);
    }
  }

  /** With an unresolved child or without a zone, say, Spark's own code says what is wrong. */
  private static boolean isResolved(Expression expression) {
    try {
      return expression.resolved();
    } catch (Exception | LinkageError | StackOverflowError thrownByAChild) {
      return false;
    }
  }

  private Settings currentSettings() {
    Settings settings = Session.settings();
    if (!settings.equals(proofread)) {
      proofread = settings;
      Warnings warnings = runtime.faults().warnings();
      Proofreader.faults(Setting.SPARK_PREFIX, settings.session()).forEach(warnings::warnOnce);
      Proofreader.faults(Setting.PROPERTY_PREFIX, settings.driver()).forEach(warnings::warnOnce);
    }
    return settings;
  }
}
