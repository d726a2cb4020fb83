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
  private static final String READERS_FILTERS = "org.apache.spark.sql.catalyst.StructFilters$";
  private static final String SUBQUERY = "org.apache.spark.sql.execution.ScalarSubquery";
  private static final String VARIABLE = Bindings.EXPRESSIONS + "VariableReference";
  private static final String METRICS = "org.apache.spark.metrics.MetricsSystem";

  /**
   * The classes whose patches only announce a start or a stop. {@link PluginHooks} does that too.
   */
  static final Set<String> LIFECYCLE = Set.of(ENVIRONMENT, METRICS);

  /** Asking for Hive support, as the shells do, loads this class before Spark starts. */
  static final String SESSION_BUILDER = "org.apache.spark.sql.internal.BaseSessionStateBuilder";

  private Patches() {}

  /** By the class's name with slashes, as a transformer is given it. */
  static Map<String, List<Patch>> byClassName(String sparkVersion) {
    // Adapters may share a superclass, which is patched once.
    Set<Patch> patches = new LinkedHashSet<>();
    for (Binding binding : Bindings.all()) {
      for (String expression : binding.generatingClasses()) {
        patches.add(new Patch(expression, "doGenCode", 2, GenerateAdvice.class));
      }
      for (String expression : binding.interpretingClasses()) {
        patches.add(
            new Patch(
                expression, binding.interpretingMethod(), Patch.ANY_COUNT, EvaluateAdvice.class));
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
            "getCommonSubexpressions",
            0,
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
    addPrivacy(patches, sparkVersion);
    return patches.stream().collect(groupingBy(patch -> patch.className().replace('.', '/')));
  }

  /** Whether row data could be shown without this class's patches. */
  static boolean protectsRowData(String className) {
    return Set.of(READERS_FILTERS, SUBQUERY, VARIABLE).contains(className);
  }

  /** What is lost if any other class cannot be patched. */
  static List<String> featuresOf(String className) {
    if (Reader.ofClassName(className) != null || Formatters.CLASS_NAMES.contains(className)) {
      return List.of(FieldGuards.FEATURE);
    }
    List<String> features =
        Bindings.all().stream()
            .filter(
                binding ->
                    binding.generatingClasses().contains(className)
                        || binding.interpretingClasses().contains(className))
            .map(Binding::feature)
            .toList();
    return features.isEmpty() ? List.of(className) : features;
  }

  private static void addPrivacy(Set<Patch> patches, String sparkVersion) {
    patches.add(
        new Patch(
            "org.apache.spark.sql.execution.SQLExecution$",
            "withSQLConfPropagated",
            2,
            QueryAdvice.class));
    patches.add(new Patch(READERS_FILTERS, "filterToExpression", 2, RowDataAdvice.class));
    if (!sparkVersion.startsWith("3.")) {
      patches.add(new Patch(SUBQUERY, "toLiteral", 0, RowDataAdvice.class));
      patches.add(new Patch(VARIABLE, "varDef", 0, VariableAdvice.class));
    }
  }

  private static void addReaders(Set<Patch> patches) {
    for (Reader reader : Reader.values()) {
      String timestamps = reader == Reader.CSV_INFERENCE ? "timestampParser" : "timestampFormatter";
      patches.add(new Patch(reader.className(), timestamps, 0, ReaderAdvice.class));
      patches.add(new Patch(reader.className(), NTZ_FORMATTER, 0, ReaderAdvice.class));
      if (reader != Reader.JSON_INFERENCE) {
        patches.add(new Patch(reader.className(), "dateFormatter", 0, ReaderAdvice.class));
      }
    }
    for (String formatter : Formatters.CLASS_NAMES) {
      patches.add(new Patch(formatter, "parse", 1, FormatterAdvice.class));
      if (formatter.endsWith("TimestampFormatter")) {
        patches.add(new Patch(formatter, "parseOptional", 1, FormatterAdvice.class));
        patches.add(new Patch(formatter, "parseWithoutTimeZone", 2, FormatterAdvice.class));
        patches.add(new Patch(formatter, "parseWithoutTimeZoneOptional", 2, FormatterAdvice.class));
      }
    }
  }
}
