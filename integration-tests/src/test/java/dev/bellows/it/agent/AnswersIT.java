package dev.bellows.it.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import jdk.jfr.consumer.RecordedEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs {@link AnswersJob} without and with the agent. */
@ParameterizedClass
@MethodSource(Sparks.EACH)
class AnswersIT {
  private static Results stock;
  private static Results agent;

  @Parameter SparkHome spark;

  @BeforeParameterizedClassInvocation
  static void run(SparkHome spark) {
    Child without = jvm(spark).start(AnswersJob.class);
    Child with = jvm(spark).withAgent().recording().start(AnswersJob.class);
    stock = new Results(without.await().succeeded());
    agent = new Results(with.await().succeeded());
  }

  @Test
  void noAnswerErrorRefusedCodeOrSerialFormDiffers() {
    assertThat(agent.all()).hasSameSizeAs(stock.all());
    stock.all().forEach((name, value) -> assertThat(agent.get(name)).as(name).isEqualTo(value));
    assertThat(agent.events("Mismatch")).isEmpty();
  }

  @Test
  void theQueriesThatShouldFailDoAndNoOthers() {
    for (Map.Entry<String, String> result : stock.all().entrySet()) {
      String name = result.getKey();
      if (!name.equals("unpropagated")) {
        assertThat(result.getValue().startsWith("ERROR "))
            .as("%s: %s", name, result.getValue())
            .isEqualTo(name.startsWith("error ") || name.equals("policy EXCEPTION"));
      }
    }
    assertThat(stock.get("error stagedcast($ as timestamp)")).contains("CAST_INVALID_INPUT");
    assertThat(stock.get("code GRAPHEME")).contains("Pattern.compile");
  }

  @Test
  void aKernelAnswersEachFunctionInEachWayOfEvaluating() {
    for (String column : AnswersJob.WAYS) {
      List<String> expressions =
          agent.events("Savings").stream()
              .filter(on(column).and(event -> event.getLong("kernelRows") > 0))
              .map(event -> event.getString("expression"))
              .distinct()
              .toList();
      assertThat(expressions).as(column).hasSize(AnswersJob.ADMITTED.size());
    }
    assertThat(agent.total("kernelRows", "^m.$")).as("in a lambda").isPositive();
  }

  @Test
  void eachEvaluationOfARowThatIsNotNullCountsOnce() {
    int rows = AnswersJob.ROWS.size() + 1;
    assertThat(agent.rows("\\d+ ms|(?i)error")).isEqualTo(2L * AnswersJob.WAYS.size() * rows);
    assertThat(agent.total("sampledRows", "[=:]")).isPositive();
    // The threads evaluate outside any query, so their pattern is not shown.
    assertThat(agent.rows("(hidden)")).isEqualTo(AnswersJob.THREADS * AnswersJob.ROWS_PER_THREAD);
  }

  @Test
  void pagesAfterAFullDictionaryReachTheKernels() {
    assertThat(agent.total("kernelRows", "k{3}")).isGreaterThan(1000);
  }

  @Test
  void anArrowColumnReachesTheKernels() {
    long rows = ArrowSource.BATCHES * (ArrowSource.BATCH_ROWS - ArrowSource.BATCH_ROWS / 100);
    assertThat(agent.total("kernelRows", "-0[1-5] ")).isEqualTo(rows);
    assertThat(agent.total("kernelRows", " (.*)")).isEqualTo(rows);
  }

  @Test
  void eachRefusalIsRecordedWithItsReason() {
    List<String> codes =
        agent.events("Verdict").stream()
            .filter(event -> event.getString("supportLevel").equals("Unsupported"))
            .map(event -> event.getString("reasonCode"))
            .toList();
    assertThat(codes).containsAll(AnswersJob.REFUSED.keySet()).contains("LEGACY_PARSER_POLICY");
    assertThat(codes.contains("COLLATION")).isEqualTo(spark.major() >= 4);
  }

  /** From JDK 24 on, Arrow's allocator needs this flag of spark-submit's. */
  private static SparkJvm jvm(SparkHome spark) {
    return SparkJvm.on(spark)
        .quickStart()
        .flags("-XX:+IgnoreUnrecognizedVMOptions", "--sun-misc-unsafe-memory-access=allow");
  }

  private static Predicate<RecordedEvent> on(String column) {
    return event -> event.getString("expression").contains(column);
  }
}
