package dev.bellows.it.agent;

import static dev.bellows.it.agent.Jobs.print;
import static java.util.stream.Collectors.joining;

import dev.bellows.it.ReusedBuffers;
import java.util.List;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;

/**
 * Queries whose answers depend on what Spark's operators and generated code expect of a function.
 */
public final class OperatorsJob {
  /** Each returns text, and has a pattern of its own. */
  static final List<String> TEXT_FUNCTIONS =
      List.of(
          "regexp_extract($, 'prefix.*', 0)",
          "regexp_replace($, 'never', '')",
          "split($, '[ ]')",
          "regexp_extract_all($, '[^ ]+', 0)");

  private final SparkSession spark =
      SparkSession.builder()
          .config("spark.sql.adaptive.enabled", false)
          .config("spark.sql.ansi.enabled", false)
          .config("spark.sql.codegen.fallback", false)
          .config("spark.sql.legacy.timeParserPolicy", "CORRECTED")
          .getOrCreate();

  private OperatorsJob() {}

  public static void main(String[] args) throws Exception {
    OperatorsJob job = new OperatorsJob();

    job.registerFunctions();
    job.reusedBuffers("generated");
    job.ruledOutNulls();
    new RewrittenPlans(job.spark, job::printOrErrorClass).run();
    new MethodSizes(job.spark).print();
    job.spark.conf().set("spark.sql.codegen.wholeStage", false);
    job.spark.conf().set("spark.sql.codegen.factoryMode", "NO_CODEGEN");
    job.reusedBuffers("interpreted");
    job.printOrErrorClass("null interpreted", "select " + all("promised(id)") + " from range(3)");
    job.printOrErrorClass(
        "null interpreted url", "select parse_url(promised(id), 'QUERY') from range(3)");
    job.spark.stop();
  }

  private void registerFunctions() {
    ReusedBuffers.register(spark);
    UDF1<Long, String> promised = id -> id == 1 ? null : "2021-03-04 05:06:07";
    spark.udf().register("promised", functions.udf(promised, DataTypes.StringType).asNonNullable());
  }

  /**
   * A sort's comparator evaluates both rows before it compares them. Values repeat, so the memo
   * takes some; the long ones are more than it takes.
   */
  private void reusedBuffers(String way) {
    spark
        .sql(
            "select id, concat('prefix-of-all', 1000 + pmod(hash(id), 100), repeat(' z', if(id % 9 = 0, 600, 1))) s from range(0, 500, 1, 1)")
        .createOrReplaceTempView("words");
    for (String function : TEXT_FUNCTIONS) {
      String key = AnswersJob.over(ReusedBuffers.inEncodersBuffer("s"), function);
      printOrErrorClass("sorted " + way + function, "select id from words sort by " + key + ", id");
    }
    printOrErrorClass(
        "joined " + way,
        "select /*+ merge(b) */ count(*) from words a join words b on split(reused(a.s), ' ') = split(b.s, ' ')");
  }

  /** The UDF's NULL has its flag set. The reader's has no flag, only a null value. */
  private void ruledOutNulls() {
    spark.conf().set("spark.sql.legacy.respectNullabilityInTextDatasetConversion", true);
    spark
        .read()
        .schema("s string not null")
        .json(spark.createDataset(List.of("{\"s\": \"2021-03-04\"}", "{}"), Encoders.STRING()))
        .createOrReplaceTempView("json");
    for (String function : AnswersJob.ADMITTED) {
      String flagged = AnswersJob.over("promised(id)", function);
      // An array keeps a NULL that a non-nullable column would lose.
      printOrErrorClass(
          "null flagged " + function,
          "select %1$s, array(%1$s, null) from range(3)".formatted(flagged));
      printOrErrorClass(
          "null unflagged " + function, "select " + AnswersJob.over("s", function) + " from json");
    }
    printOrErrorClass("null filter", "select id from range(3) where promised(id) rlike '20.1'");
  }

  /** The message of a NullPointerException names a variable of generated code. */
  private void printOrErrorClass(String name, String sql) {
    print(
        name,
        () -> {
          try {
            return spark.sql(sql).collectAsList();
          } catch (Exception thrown) {
            Throwable cause = thrown;
            while (cause.getCause() != null) {
              cause = cause.getCause();
            }
            return "ERROR "
                + (cause instanceof NullPointerException ? cause.getClass().getName() : cause);
          }
        });
  }

  private static String all(String subject) {
    return AnswersJob.ADMITTED.stream()
        .map(each -> AnswersJob.over(subject, each))
        .collect(joining(", "));
  }
}
