package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.plan.adapter.Binding;
import dev.bellows.agent.internal.plan.adapter.Bindings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Every change to Spark's classes. */
final class Patches {
  private static final String EXECUTION = "org.apache.spark.sql.execution.";
  private static final String ENVIRONMENT = "org.apache.spark.SparkEnv$";
  private static final String METRICS = "org.apache.spark.metrics.MetricsSystem";

  /**
   * The classes whose patches only announce a start or a stop. {@link PluginHooks} does that too.
   */
  static final Set<String> LIFECYCLE = Set.of(ENVIRONMENT, METRICS);

  /** Asking for Hive support, as the shells do, loads this class before Spark starts. */
  static final String SESSION_BUILDER = "org.apache.spark.sql.internal.BaseSessionStateBuilder";

  private final Map<String, List<Patch>> byClassName = new HashMap<>();

  private Patches(String sparkVersion) {
    Bindings.all().forEach(this::addGuards);
    ReaderPatches.all().forEach(this::add);
    add(Bindings.EXPRESSIONS + "BindReferences$", "bindReference", 3, CodegenAdvice.Bind.class);
    add(
        Bindings.EXPRESSIONS + "codegen.GenerateUnsafeProjection$",
        "createCode",
        3,
        CodegenAdvice.Projection.class);
    add(
        Bindings.EXPRESSIONS + "EquivalentExpressions",
        "getCommonSubexpressions",
        0,
        CodegenAdvice.Subexpression.class);
    add(EXECUTION + "ColumnarToRowExec", "consume", 3, CodegenAdvice.Scan.class);
    add(EXECUTION + "FilterExec", "generatePredicateCode", 7, CodegenAdvice.Conjuncts.class);
    for (String operator : List.of("FilterExec", "ProjectExec", "aggregate.HashAggregateExec")) {
      add(EXECUTION.concat(operator), "doConsume", 3, CodegenAdvice.Operator.class);
    }

    add(ENVIRONMENT, "set", 1, LifecycleAdvice.SparkStarts.class);
    add(METRICS, "start", 1, LifecycleAdvice.MetricsStart.class);
    add(METRICS, "report", 0, LifecycleAdvice.SparkBeginsToStop.class);
    add(METRICS, "stop", 0, LifecycleAdvice.SparkStops.class);
    add(SESSION_BUILDER, "build", 0, LifecycleAdvice.SessionStarts.class);

    add(EXECUTION + "QueryExecution", "explainString", 1, QueryAdvice.Explain.class);
    add(EXECUTION + "SQLExecution$", "withSQLConfPropagated", 2, QueryAdvice.Run.class);
    add(
        new Patch(
            "org.apache.spark.sql.catalyst.StructFilters$",
            "filterToExpression",
            2,
            QueryAdvice.MakeConstant.class,
            null));
    if (!sparkVersion.startsWith("3.")) {
      add(
          new Patch(
              EXECUTION + "ScalarSubquery", "toLiteral", 0, QueryAdvice.MakeConstant.class, null));
      add(
          new Patch(
              Bindings.EXPRESSIONS + "VariableReference",
              "varDef",
              0,
              QueryAdvice.ReadVariable.class,
              null));
    }
  }

  /** By {@link Patch#internalName}. */
  static Map<String, List<Patch>> byClassName(String sparkVersion) {
    return new Patches(sparkVersion).byClassName;
  }

  private void addGuards(Binding binding) {
    for (String expression : binding.generatingClasses()) {
      add(new Patch(expression, "doGenCode", 2, CodegenAdvice.Generate.class, binding.feature()));
    }
    for (String expression : binding.interpretingClasses()) {
      add(
          new Patch(
              expression,
              binding.interpretingMethod(),
              Patch.ANY_COUNT,
              EvaluateAdvice.class,
              binding.feature(),
              EvaluateAdvice.FIELD));
    }
    for (String method : binding.formatterMethods()) {
      add(
          new Patch(
              binding.sparkClasses().get(0),
              method,
              0,
              ReaderAdvice.GetFormatter.class,
              binding.feature(),
              ReaderAdvice.GetFormatter.fieldFor(method)));
    }
  }

  /** A patch whose loss costs no function. */
  private void add(String className, String method, int arguments, Class<? extends Advice> advice) {
    add(new Patch(className, method, arguments, advice, className));
  }

  private void add(Patch patch) {
    byClassName.computeIfAbsent(patch.internalName(), unused -> new ArrayList<>()).add(patch);
  }
}
