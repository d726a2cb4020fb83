package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.canary.Canaries;
import dev.bellows.agent.internal.plan.Group;
import dev.bellows.agent.internal.plan.Plan;
import dev.bellows.agent.internal.plan.adapter.Binding;
import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.runtime.Faults;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.jspecify.annotations.Nullable;

/**
 * Holds back a plan that has no kernel or whose feature is off, and keeps the agent's own faults
 * from the job.
 */
final class Admission {
  private final Faults faults;
  private final Canaries canaries;

  Admission(Faults faults, Canaries canaries) {
    this.faults = faults;
    this.canaries = canaries;
  }

  /** The plan, if it is to be carried out. */
  @Nullable Plan admit(@Nullable Plan plan) {
    Plan guarded = plan instanceof Plan.Switch list ? list.index() : plan;
    return guarded instanceof Group group
            && !(group.isGuarded() && !faults.isOff(group.binding().feature()))
        ? null
        : plan;
  }

  /**
   * Deals with what was thrown while an expression was given its guard. If the canary meets a fault
   * too, the feature is turned off. Otherwise only this expression goes without.
   */
  void leaveToSpark(Expression expression, boolean generated, Throwable fault) {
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
            || (isResolved(expression) && canaries.pass(binding, generated, false)))) {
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
}
