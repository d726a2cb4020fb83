package dev.bellows.agent.internal.instrument;

import static java.util.stream.Collectors.groupingBy;

import dev.bellows.agent.internal.plan.adapter.Binding;
import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.reader.FieldGuards;
import dev.bellows.agent.internal.reader.Formatters;
import dev.bellows.agent.internal.reader.Reader;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Every change to Spark's classes. */
final class Patches {
  /** The method by which a reader gets its formatter for TIMESTAMP_NTZ. */
  static final String NTZ_FORMATTER = "timestampNTZFormatter";

  private static final String ENVIRONMENT = "org.apache.spark.SparkEnv$";
  private static final String METRICS = "org.apache.spark.metrics.MetricsSystem";

  /**
   * The classes whose patches only announce a start or a stop. {@link PluginHooks} does that too.
   */
  static final Set<String> LIFECYCLE = Set.of(ENVIRONMENT, METRICS);

  /** Asking for Hive support, as the shells do, loads this class before Spark starts. */
  static final String SESSION_BUILDER = "org.apache.spark.sql.internal.BaseSessionStateBuilder";

  private Patches() {}

  /** By the class's name with slashes, as a transformer is given it. */
  static Map<String, List<Patch>> byClassName() {
    // Adapters may share a superclass, which is patched once.
    Set<Patch> patches = new LinkedHashSet<>();
    for (Binding binding : Bindings.all()) {
      for (String expression : binding.sparkClasses()) {
        patches.add(new Patch(expression, "doGenCode", 2, GenerateAdvice.class));
        patches.add(new Patch(expression, "nullSafeEval", Patch.ANY_COUNT, EvaluateAdvice.class));
      }
      for (String expression : binding.sparkClassesWithOwnEval()) {
        patches.add(new Patch(expression, "eval", 1, EvaluateAdvice.class));
      }
    }
    patches.add(
        new Patch(Bindings.EXPRESSIONS + "BindReferences$", "bindReference", 3, BindAdvice.class));
    patches.add(
        new Patch(
            "org.apache.spark.sql.execution.ColumnarToRowExec", "consume", 3, ScanAdvice.class));
    patches.add(
        new Patch(
            "org.apache.spark.sql.execution.FilterExec",
            "generatePredicateCode",
            7,
            ConjunctsAdvice.class));
    for (String operator : List.of("FilterExec", "ProjectExec", "aggregate.HashAggregateExec")) {
      patches.add(
          new Patch(
              "org.apache.spark.sql.execution." + operator, "doConsume", 3, OperatorAdvice.class));
    }
    patches.add(
        new Patch(
            Bindings.EXPRESSIONS + "codegen.GenerateUnsafeProjection$",
            "createCode",
            3,
            ProjectionAdvice.class));
    patches.add(
        new Patch(
            Bindings.EXPRESSIONS + "EquivalentExpressions",
            "childrenToRecurse",
            1,
            SubexpressionAdvice.class));
    patches.add(new Patch(ENVIRONMENT, "set", 1, SparkStartAdvice.class));
    patches.add(new Patch(METRICS, "start", 1, MetricsAdvice.class));
    patches.add(new Patch(METRICS, "report", 0, SummaryAdvice.class));
    patches.add(new Patch(METRICS, "stop", 0, SparkStopAdvice.class));
    patches.add(new Patch(SESSION_BUILDER, "build", 0, SessionAdvice.class));
    patches.add(
        new Patch(
            "org.apache.spark.sql.execution.QueryExecution",
            "explainString",
            1,
            ExplainAdvice.class));
    addReaders(patches);
    return patches.stream().collect(groupingBy(patch -> patch.className().replace('.', '/')));
  }

  /** What is lost if a class cannot be patched. */
  static List<String> featuresOf(String className) {
    if (Reader.ofClassName(className) != null || Formatters.CLASS_NAMES.contains(className)) {
      return List.of(FieldGuards.FEATURE);
    }
    List<Binding> bindings = Bindings.ofClassName(className);
    return bindings.isEmpty()
        ? List.of(className)
        : bindings.stream().map(Binding::feature).toList();
  }

  private static void addReaders(Set<Patch> patches) {
    for (Reader reader : Reader.values()) {
      for (String method :
          List.of("timestampFormatter", "timestampParser", NTZ_FORMATTER, "dateFormatter")) {
        patches.add(new Patch(reader.className(), method, 0, ReaderAdvice.class));
      }
    }
    for (String formatter : Formatters.CLASS_NAMES) {
      patches.add(new Patch(formatter, "parse", 1, FormatterAdvice.class));
      patches.add(new Patch(formatter, "parseOptional", 1, FormatterAdvice.class));
      patches.add(new Patch(formatter, "parseWithoutTimeZone", 2, FormatterAdvice.class));
      patches.add(new Patch(formatter, "parseWithoutTimeZoneOptional", 2, FormatterAdvice.class));
    }
  }
}
