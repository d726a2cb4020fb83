package dev.bellows.agent.internal.instrument;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.canary.Canaries;
import dev.bellows.agent.internal.explain.ExplainSection;
import dev.bellows.agent.internal.interpreted.ThreadGuards;
import dev.bellows.agent.internal.plan.Plan;
import dev.bellows.agent.internal.plan.Planner;
import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.reader.FieldGuards;
import dev.bellows.agent.internal.reader.Reader;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Caller;
import dev.bellows.agent.internal.runtime.Request;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.site.LazySite;
import dev.bellows.agent.internal.spark.DictionaryCursor;
import dev.bellows.agent.internal.table.Tally;
import dev.bellows.kernels.internal.spec.VaryingSpec;
import java.util.function.BooleanSupplier;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.execution.ExplainMode;
import org.apache.spark.sql.execution.QueryExecution;
import org.jspecify.annotations.Nullable;

/**
 * Takes each call from Spark through the planner and the canaries to a guard, and keeps the agent's
 * own faults from the job. Only Spark's exceptions come out.
 */
public final class Agent {
  private final AgentRuntime runtime;
  private final Canaries canaries;
  private final Planner planner;
  private final Admission admission;
  private final CodegenHooks codegen;
  private final FieldGuards fieldGuards;

  Agent(AgentRuntime runtime, Canaries canaries) {
    this.runtime = runtime;
    this.canaries = canaries;
    planner = new Planner(runtime);
    admission = new Admission(runtime.faults(), canaries);
    codegen = new CodegenHooks(planner, admission, canaries, runtime.faults());
    fieldGuards = new FieldGuards(runtime, canaries::passReader);
  }

  /** The site of a generated guard: see {@link AgentRuntime#openPacked} and {@link Caller}. */
  @Nullable LazySite open(Object[] packedRequest, Frame frame, @Nullable DictionaryCursor cursor) {
    return runtime.openPacked(
        packedRequest, request -> new Caller(frame, true, cursor, canaryOf(request, true)));
  }

  public CodegenHooks codegen() {
    return codegen;
  }

  /** An interpreted expression's guards, with one for this thread; or null if it gets none. */
  @Nullable ThreadGuards guardsFor(Object interpreted, @Nullable ThreadGuards ofOtherThreads) {
    Expression expression = (Expression) interpreted;
    try {
      if (ofOtherThreads != null) {
        return ofOtherThreads.withCurrentThread();
      }
      Stage stage = planner.newStage();
      Plan plan = admission.admit(stage.planAt(expression));
      if (plan == null) {
        return null;
      }
      stage.check(expression, plan);
      return ThreadGuards.of(
          plan,
          (request, frame) ->
              runtime.open(request, new Caller(frame, false, null, canaryOf(request, false))));
    } catch (Throwable fault) {
      admission.leaveToSpark(expression, false, fault);
      return null;
    }
  }

  /** A reader's method has returned one of its formatters for the first time. */
  public void guardFormatter(Object formatter, String readerClass, String method) {
    Reader reader = requireNonNull(Reader.ofClassName(readerClass));
    fieldGuards.guard(formatter, reader, method.endsWith(Patches.NTZ_FORMATTER));
  }

  /** Spark's text of a plan, with the agent's section. */
  public String explain(String text, QueryExecution query, ExplainMode mode, Tally tally) {
    return isOn() ? ExplainSection.appendTo(text, query, mode, planner, tally) : text;
  }

  private BooleanSupplier canaryOf(Request request, boolean generated) {
    return () ->
        canaries.pass(
            Bindings.named(request.binding()), generated, request.spec() instanceof VaryingSpec);
  }

  private boolean isOn() {
    return !runtime.faults().isAgentOff();
  }
}
