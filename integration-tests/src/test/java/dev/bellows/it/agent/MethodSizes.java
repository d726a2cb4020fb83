package dev.bellows.it.agent;

import static dev.bellows.it.agent.Jobs.each;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeGenerator;
import org.apache.spark.sql.catalyst.trees.UnaryLike;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.WholeStageCodegenExec;
import org.codehaus.janino.util.ClassFile;

/** Prints, for queries of many shapes, the generated methods that the agent makes larger. */
final class MethodSizes {
  private static final int COLUMNS = 60;

  /**
   * Spark's code for a change of case is one static call, and a guard's call has two more
   * arguments.
   */
  private static final int MAPPING_SLACK = 3;

  /** Spark runs ILIKE as LIKE on a lowered subject. */
  private static final String MAPPINGS = "(lower|upper|initcap|translate|. ilike).*";

  private final SparkSession spark;

  MethodSizes(SparkSession spark) {
    this.spark = spark;
  }

  void print() {
    spark
        .sql(
            "select "
                + each(COLUMNS, ", ", "if(id = 3, null, '2021-03-04') c%d"::formatted)
                + " from range(9)")
        .write()
        .parquet("wide");
    spark.read().parquet("wide").createOrReplaceTempView("wide");

    for (int width : List.of(1, 16, COLUMNS)) {
      compare(
          "casts " + width, "select " + each(width, ", ", "date(c%d)"::formatted) + " from wide");
      compare(
          "tests " + width,
          "select 1 from wide where " + each(width, " or ", "c%d rlike '1.3'"::formatted));
    }
    String four =
        "case when c%1$d rlike 'a.' then 1 when c%1$d rlike 'b.' then 2 when c%1$d rlike 'c.' then 3 when c%1$d rlike 'd.' then %2$s end";
    compare("short lists", "select " + each(16, ", ", i -> four.formatted(i, 4)) + " from wide");
    compare(
        "short lists of columns",
        "select " + each(16, ", ", i -> four.formatted(i, "length(c0)")) + " from wide");
    // Spark moves these to methods of their own by the length of their text.
    String twice = "regexp_extract(c%1$d, '1', 0), length(regexp_extract(c%1$d, '1', 0))";
    compare("common", "select " + each(2, ", ", twice::formatted) + " from wide");
    compare("aggregate", "select max(length(regexp_replace(c0, '1', ''))) from wide");

    // With this threshold, each function is alone in a method.
    spark.conf().set("spark.sql.codegen.methodSplitThreshold", 1);
    spark.conf().set("spark.sql.subexpressionElimination.enabled", false);
    for (boolean ansi : List.of(true, false)) {
      spark.conf().set("spark.sql.ansi.enabled", ansi);
      compare("functions " + ansi, sums(false));
    }
    compare("mappings", sums(true), MAPPING_SLACK);
    spark.conf().unset("spark.sql.codegen.methodSplitThreshold");
    spark.conf().unset("spark.sql.subexpressionElimination.enabled");
  }

  private static String sums(boolean mappings) {
    return Stream.of("c0", "coalesce(c1, '')")
        .flatMap(
            subject ->
                AnswersJob.ADMITTED.stream()
                    .filter(f -> f.matches(MAPPINGS) == mappings)
                    .map(f -> AnswersJob.over(subject, f)))
        .map("sum(hash(%s))"::formatted)
        .collect(joining(", ", "select ", " from wide"));
  }

  private void compare(String name, String sql) {
    compare(name, sql, 0);
  }

  private void compare(String name, String sql, int allowed) {
    Jobs.print(
        "grown " + name,
        () -> {
          spark.conf().set("spark.bellows.enabled", false);
          Map<String, Integer> stock = sizes(sql);
          spark.conf().unset("spark.bellows.enabled");
          Map<String, Integer> agent = sizes(sql);
          List<String> grown = new ArrayList<>();
          stock.forEach(
              (method, size) -> {
                // Those that run once for each task open the sites.
                // The guards' one reference moves the index of the metrics that processNext
                // updates.
                int slack = method.equals("processNext") && size < 200 ? 2 : allowed;
                // An operator with flags clears their field for each row.
                slack +=
                    method.contains("doConsume")
                            && agent.keySet().stream().anyMatch(own -> own.contains("bellowsFlag"))
                        ? 5
                        : 0;
                if (!method.contains("init") && agent.getOrDefault(method, 0) > size + slack) {
                  grown.add(method + " from " + size + " to " + agent.get(method));
                }
              });
          return stock.isEmpty() ? "no methods" : grown;
        });
  }

  /** Of the stage that reads the table. */
  private Map<String, Integer> sizes(String sql) throws Exception {
    WholeStageCodegenExec stage = null;
    for (SparkPlan plan = spark.sql(sql).queryExecution().executedPlan();
        plan != null;
        plan = child(plan)) {
      stage = plan instanceof WholeStageCodegenExec found ? found : stage;
    }
    ClassLoader loader =
        CodeGenerator.compile(stage.doCodeGen()._2())._1().getClass().getClassLoader();
    Map<String, Integer> sizes = new TreeMap<>();
    for (Object bytes : ((Map<?, ?>) field(loader, "classes")).values()) {
      for (ClassFile.MethodInfo method :
          new ClassFile(new ByteArrayInputStream((byte[]) bytes)).methodInfos) {
        for (ClassFile.AttributeInfo attribute : method.getAttributes()) {
          if (attribute.getClass().getSimpleName().equals("CodeAttribute")) {
            sizes.merge(method.getName(), ((byte[]) field(attribute, "code")).length, Math::max);
          }
        }
      }
    }
    return sizes;
  }

  private static SparkPlan child(SparkPlan plan) {
    return plan instanceof UnaryLike<?> unary ? (SparkPlan) unary.child() : null;
  }

  private static Object field(Object owner, String name) throws ReflectiveOperationException {
    Field field = owner.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field.get(owner);
  }
}
