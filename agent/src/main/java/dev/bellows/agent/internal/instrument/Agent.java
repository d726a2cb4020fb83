package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.canary.ScanCanary;
import dev.bellows.agent.internal.codegen.GeneratedClass;
import dev.bellows.agent.internal.explain.ExplainSection;
import dev.bellows.agent.internal.interpreted.Interpretation;
import dev.bellows.agent.internal.interpreted.ThreadGuards;
import dev.bellows.agent.internal.plan.Plan;
import dev.bellows.agent.internal.plan.Planner;
import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Site;
import dev.bellows.agent.internal.runtime.kernel.Canary;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.spark.DictionaryCursor;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.execution.ExplainMode;
import org.apache.spark.sql.execution.QueryExecution;
import org.jspecify.annotations.Nullable;

/**
 * Takes each call from Spark through the planner to a guard, and keeps the agent's own faults from
 * the job. Only Spark's exceptions come out.
 */
final class Agent {
  private final AgentRuntime runtime;
  private final Planner planner;
  private final CodegenHooks codegen;
  private final Canary scanCanary;
  private final ReaderHooks readers;

  Agent(AgentRuntime runtime) {
    this.runtime = runtime;
    planner = new Planner(runtime);
    scanCanary = ScanCanary.of(runtime.faults());
    codegen = new CodegenHooks(planner, runtime.faults());
    readers = new ReaderHooks(runtime, planner);
  }

  ReaderHooks readers() {
    return readers;
  }

  CodegenHooks codegen() {
    return codegen;
  }

  /** The site of a generated guard, or null. {@link GeneratedClass} says what it is given. */
  @Nullable Site open(Object[] opening) {
    try {
      DictionaryCursor cursor =
          opening[3] instanceof Object[] parts && scanCanary.passes()
              ? new DictionaryCursor(
                  (Object[]) parts[0], (Integer) parts[1], (int[]) parts[2], (Object[]) parts[3])
              : null;
      return runtime.open(
          opening[0], new Frame((long[]) opening[1], (Object[]) opening[2]), cursor);
    } catch (Throwable fault) {
      runtime.faults().skipped("a generated guard", fault);
      return null;
    }
  }

  /** An interpreted expression's guards, with one for this thread; or null if it gets none. */
  @Nullable ThreadGuards guardsFor(Object interpreted, @Nullable ThreadGuards ofOtherThreads) {
    Expression expression = (Expression) interpreted;
    try {
      if (ofOtherThreads != null) {
        return ofOtherThreads.withCurrentThread();
      }
      Stage stage = planner.newStage();
      Plan plan = stage.guardedPlanAt(expression, node -> false);
      if (plan == null) {
        return null;
      }
      stage.check(expression, plan);
      return ThreadGuards.of(Interpretation.of(plan, stage, runtime));
    } catch (Throwable fault) {
      planner.leaveToSpark(expression, false, fault);
      return null;
    }
  }

  /** Spark's text of a plan, with the agent's section. */
  String explain(String text, QueryExecution query, ExplainMode mode) {
    return runtime.faults().isAgentOff() || mode.name().equals("codegen")
        ? text
        : ExplainSection.appendTo(text, query, planner);
  }
}
