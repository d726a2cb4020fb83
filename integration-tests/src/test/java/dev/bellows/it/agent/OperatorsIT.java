package dev.bellows.it.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs {@link OperatorsJob} without and with the agent. */
@ParameterizedClass
@MethodSource(Sparks.OLDEST)
class OperatorsIT {
  private static Results stock;
  private static Results agent;

  @Parameter SparkHome spark;

  @BeforeParameterizedClassInvocation
  static void run(SparkHome spark) {
    Child without = SparkJvm.on(spark).quickStart().start(OperatorsJob.class);
    Child with =
        SparkJvm.on(spark).quickStart().withAgent().eager().recording().start(OperatorsJob.class);
    stock = new Results(without.await().succeeded());
    agent = new Results(with.await().succeeded());
  }

  @Test
  void aResultOutlivesItsSubjectsBuffer() {
    assertThat(answersLikeStock("sorted ")).hasSize(8).allMatch(rows -> rows.startsWith("[["));
    assertThat(answersLikeStock("joined ")).hasSize(2).allMatch(rows -> rows.startsWith("[["));
    for (String pattern : List.of("prefix.*", "never", "[ ]", "[^ ]+")) {
      assertThat(agent.total("kernelRows", pattern)).as(pattern).isPositive();
      assertThat(agent.total("memoRows", pattern)).as(pattern).isPositive();
    }
  }

  @Test
  void aNullThatWasRuledOutGetsWhatSparkMakesOfIt() {
    assertThat(answersLikeStock("null "))
        .anyMatch(answer -> answer.contains("NullPointerException"))
        .noneMatch(answer -> answer.contains("AnalysisException"));
    assertThat(agent.get("null filter")).isEqualTo("[[0], [2]]");
    assertThat(agent.get("null unflagged cast($ as date)")).isEqualTo("[[2021-03-04], [null]]");
    assertThat(agent.events("Mismatch")).isEmpty();
  }

  @Test
  void flagsMaySpellTheirColumnInSeveralWays() {
    assertThat(answersLikeStock("spelled ")).hasSize(8).allMatch(rows -> rows.startsWith("[["));
    assertThat(agent.total("sharedRows", "a2") + agent.total("sampledRows", "a2")).isPositive();
  }

  @Test
  void aListOverANullThatWasRuledOutGetsWhatSparkMakesOfIt() {
    assertThat(answersLikeStock("list "))
        .hasSize(36)
        .anyMatch(answer -> answer.contains("NullPointerException"))
        .filteredOn(answer -> answer.startsWith("[["))
        .hasSizeGreaterThan(18);
  }

  @Test
  void aSharedCallRaisesItsErrorThoughNoExpressionNeedsIt() {
    assertThat(answersLikeStock("shared regexp"))
        .hasSize(2)
        .allMatch(answer -> answer.startsWith("ERROR"));
    assertThat(answersLikeStock("shared split")).hasSize(2);
    assertThat(answersLikeStock("shared beside"))
        .hasSize(14)
        .allMatch(answer -> answer.startsWith("ERROR"));
    assertThat(answersLikeStock("shared null"))
        .hasSize(8)
        .allMatch(answer -> answer.endsWith("NullPointerException"));
    assertThat(answersLikeStock("shared by nobody"))
        .hasSize(4)
        .anyMatch(answer -> answer.startsWith("[["));
  }

  @Test
  void aCaughtDuplicateKeyShowsInLaterRowsAsItDoesInSpark() {
    // Outside whole-stage code, each of four partitions starts with a fresh builder of maps.
    assertThat(answersLikeStock("duplicate ")).hasSize(8).containsOnly("5", "15005");
    assertThat(agent.events("Mismatch")).isEmpty();
  }

  @Test
  void aQueryThatFailsInCodeGenerationIsNotKept() {
    assertThat(answersLikeStock("uncompiled")).singleElement().asString().startsWith("ERROR");
    assertThat(agent.get("contexts kept")).isEqualTo("false");
  }

  @Test
  void noGeneratedMethodIsLargerThanInStockSpark() {
    assertThat(answersLikeStock("grown ")).hasSize(13).containsOnly("[]");
  }

  @Test
  void everyCanaryPasses() {
    assertThat(agent.log())
        .noneMatch(line -> line.contains("Bellows leaves"))
        .anyMatch(line -> line.contains("Bellows answered"));
  }

  private static List<String> answersLikeStock(String prefix) {
    List<String> names =
        stock.all().keySet().stream().filter(name -> name.startsWith(prefix)).toList();
    names.forEach(name -> assertThat(agent.get(name)).as(name).isEqualTo(stock.get(name)));
    return names.stream().map(agent::get).toList();
  }
}
