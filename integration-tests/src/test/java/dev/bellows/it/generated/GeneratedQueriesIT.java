package dev.bellows.it.generated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bellows.it.Answers;
import dev.bellows.it.Sparks;
import dev.bellows.kernels.internal.spec.SqlFunction;
import dev.bellows.kernels.internal.spec.SqlFunctions;
import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs generated queries in a JVM without the agent, in one with default settings, and in one where
 * each row meets its kernel.
 *
 * <p>The properties {@code it.seed}, {@code it.first} and {@code it.queries} choose the queries for
 * each Spark release, and {@code it.agent} another jar than the one just built.
 */
@ParameterizedClass
@MethodSource(Sparks.NEWEST)
class GeneratedQueriesIT {
  private static final int USUAL_COUNT = 150;
  private static final long SEED = Long.getLong("it.seed", 8);
  private static final int FIRST = Integer.getInteger("it.first", 0);
  private static final int COUNT = Integer.getInteger("it.queries", USUAL_COUNT);
  private static final Duration LIMIT = Duration.ofMinutes(5).plusSeconds(3L * COUNT);

  private static List<Query> queries;
  private static Run stock;
  private static Run byDefault;
  private static Run forced;

  @Parameter SparkHome spark;

  @BeforeParameterizedClassInvocation
  static void run(SparkHome spark) {
    queries =
        IntStream.range(FIRST, FIRST + COUNT)
            .mapToObj(number -> Query.of(SEED, number, spark.major()))
            .toList();
    List<Child> jvms = new ArrayList<>();
    try {
      jvms.add(start(spark, SparkJvm.on(spark)));
      jvms.add(start(spark, withAgent(spark)));
      jvms.add(
          start(spark, withAgent(spark).flags("-Dbellows.adaptive=false", "-Dbellows.sample=0")));
      stock = new Run("no agent", jvms.get(0).await(LIMIT).succeeded());
      byDefault = new Run("default settings", jvms.get(1).await(LIMIT).succeeded());
      forced = new Run("forced kernels", jvms.get(2).await(LIMIT).succeeded());
    } finally {
      jvms.forEach(jvm -> jvm.process().destroyForcibly());
    }
  }

  @Test
  void everyQueryHasSparksRowsOrSparksError() {
    List<String> differences = new ArrayList<>();
    for (Query query : queries) {
      List.of(byDefault, forced).stream()
          .flatMap(run -> run.differenceFrom(stock, query).stream())
          .reduce(String::concat)
          .ifPresent(lines -> differences.add(query + "\n" + lines));
    }

    assertThat(differences)
        .withFailMessage(
            "%d of %d queries differ on %s:%n%n%s",
            differences.size(), COUNT, spark, String.join("\n", differences))
        .isEmpty();
  }

  @Test
  void theDocumentsHaveSparksSchema() {
    List<String> schemas = stock.outcome().lines(QueriesJob.SCHEMA);

    assertThat(schemas).hasSize(2).allMatch(schema -> schema.contains("ARRAY<STRUCT<"));
    assertThat(byDefault.outcome().lines(QueriesJob.SCHEMA)).isEqualTo(schemas);
    assertThat(forced.outcome().lines(QueriesJob.SCHEMA)).isEqualTo(schemas);
  }

  @Test
  void aLargeTableInCsvHasSparksSchemaAndRows() {
    List<String> read = stock.outcome().lines(QueriesJob.CSV);

    assertThat(read).hasSize(2).allMatch(summary -> summary.startsWith("_c0 INT"));
    assertThat(byDefault.outcome().lines(QueriesJob.CSV)).isEqualTo(read);
    assertThat(forced.outcome().lines(QueriesJob.CSV)).isEqualTo(read);
  }

  /** A sample or a fallback would hide a fault from the comparison. */
  @Test
  void theAgentFindsNoFaultOfItsOwn() {
    for (Run run : List.of(byDefault, forced)) {
      String where = run.name() + ", in " + run.outcome().folder();
      assertThat(run.outcome().events("Mismatch")).as(where).isEmpty();
      assertThat(run.outcome().stderr().lines().filter(line -> line.contains("Bellows leaves")))
          .as(where)
          .isEmpty();
    }
  }

  @Test
  void mostQueriesGiveRowsAndSomeThrow() {
    assumeTrue(COUNT >= USUAL_COUNT);

    assertThat(where(GeneratedQueriesIT::isAnalysisError)).hasSizeLessThan(COUNT / 20);
    assertThat(where(answer -> Answers.isError(answer) && !isAnalysisError(answer)))
        .hasSizeGreaterThan(COUNT / 20);
    assertThat(where(answer -> !answer.isEmpty() && !Answers.isError(answer)))
        .hasSizeGreaterThan(COUNT / 2);
  }

  @Test
  void kernelsAnswerRowsOfEveryFunction() {
    assumeTrue(COUNT >= USUAL_COUNT);
    List<String> functions = SqlFunctions.all().stream().map(SqlFunction::name).toList();

    assertThat(forced.functionsWith("kernelRows")).containsAll(functions);
    assertThat(byDefault.functionsWith("kernelRows")).containsAll(functions);
    assertThat(forced.functionsWith("sharedRows"))
        .contains("rlike", "like", "regexp_extract", "split", "get_json_object");
  }

  private static List<Query> where(Predicate<List<String>> sparksAnswer) {
    return queries.stream().filter(query -> sparksAnswer.test(stock.answer(query))).toList();
  }

  private static boolean isAnalysisError(List<String> answer) {
    return Answers.isError(answer)
        && answer.get(0).matches("ERROR \\S+(AnalysisException|\\.parser\\.ParseException):.*");
  }

  private static SparkJvm withAgent(SparkHome spark) {
    Path jar =
        Project.root().resolve(System.getProperty("it.agent", Project.agentJar().toString()));
    return SparkJvm.on(spark).flags("-javaagent:" + jar).recording();
  }

  private static Child start(SparkHome spark, SparkJvm jvm) {
    return jvm.quickStart()
        .start(QueriesJob.class, "" + SEED, "" + FIRST, "" + COUNT, "" + spark.major());
  }
}
