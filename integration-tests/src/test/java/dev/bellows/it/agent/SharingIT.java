package dev.bellows.it.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Modes;
import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@link SharingJob}. */
@ParameterizedClass
@MethodSource(Sparks.OLDEST)
class SharingIT {
  private static final int MODES = 3;

  private static Results results;

  @Parameter SparkHome spark;

  @BeforeParameterizedClassInvocation
  static void run(SparkHome spark) {
    SparkJvm jvm = SparkJvm.on(spark).quickStart().withAgent().recording();
    results = new Results(jvm.run(SharingJob.class));
  }

  @Test
  void everyQueryHasSparksRowsOrSparksError() {
    List<String> outcomes =
        results.all().entrySet().stream()
            .filter(each -> !each.getKey().equals("explain"))
            .map(each -> each.getValue())
            .toList();

    assertThat(outcomes).allMatch(outcome -> outcome.startsWith("same "));
    assertThat(outcomes)
        .noneMatch(outcome -> outcome.matches(".*(Analysis|Parse|Compile)Exception.*"));
    assertThat(outcomes).anyMatch(outcome -> outcome.startsWith("same ERROR"));
    assertThat(outcomes).filteredOn("same rows"::equals).hasSizeGreaterThan(outcomes.size() / 2);
    assertThat(results.log())
        .noneMatch(line -> line.contains("Bellows leaves") || line.contains("retired"));
  }

  @Test
  void eachFunctionSharesWork() {
    for (String function : List.of("rlike", "like", "regexp_extract", "split")) {
      assertThat(results.total("sharedRows", event -> event.getString("function").equals(function)))
          .as(function)
          .isGreaterThan(2 * SharingJob.ROWS);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"(.)(.*)", " +"})
  void theSecondOfTwoCallsFindsItsWorkDoneInEachMode(String pattern) {
    assertThat(results.total("sharedRows", pattern))
        .isGreaterThan(results.total("kernelRows", pattern) * 45 / 100)
        .isGreaterThan(2 * SharingJob.ROWS * 3 / 4);
  }

  @Test
  void generatedCodeAnswersFlagsInOnePass() {
    assertThat(results.total("sharedRows", "flag5|200")).isGreaterThan(2 * SharingJob.ROWS * 3 / 4);
  }

  @Test
  void aFiltersConjunctsAreOneList() {
    assertThat(results.total("sharedRows", "conjunct5|bot")).isGreaterThan(SharingJob.ROWS / 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"whole-stage", "generated", "interpreted"})
  void aDeclinedRowMeetsNoPatternThatSparkWouldNotHaveRun(String mode) {
    assertThat(results.get("unreached conjunct " + mode)).isEqualTo("same rows");
    assertThat(results.get("unreached flag " + mode)).isEqualTo("same rows");
  }

  /** Of the last digits, the first branch takes five, and each later one takes one. */
  @Test
  void eachBranchCountsTheRowsThatReachedItAndAStrangerCostsItsNeighboursNothing() {
    assertThat(results.get("branches interpreted")).isEqualTo("same rows");
    assertThat(Stream.of("[02468]$", "1$", "3$", "5$", "7$").map(results::rows))
        .containsExactly(MODES * 1000L, MODES * 500L, MODES * 400L, MODES * 300L, MODES * 200L);
    assertThat(results.total("sharedRows", "7$")).isEqualTo(MODES * 200);
    assertThat(results.events("Verdict", "7$")).isNotEmpty();
  }

  @Test
  void aDictionaryEntryMeetsItsKernelOnceInEachRowGroup() {
    for (String pattern : List.of("entry.*[05]$", "y (\\d+)")) {
      assertThat(results.total("kernelRows", pattern))
          .as(pattern)
          .isBetween(3L * SharingJob.DICTIONARY_ENTRIES, SharingJob.DICTIONARY_ROWS / 10L);
    }
    assertThat(results.total("memoRows", "date"))
        .isGreaterThan(SharingJob.DICTIONARY_ROWS * 9 / 10);
    assertThat(results.total("memoRows", "turn.*[05]$")).isBetween(4000L, 6700L);
  }

  @Test
  void aLambdaOverAConstantArrayOfRulesIsOneListInEachMode() {
    for (String mode : Modes.ALL) {
      for (String function : SharingJob.LAMBDAS) {
        String rule = SharingJob.lastRule(function, mode);
        assertThat(results.total("sharedRows", rule)).as(rule).isGreaterThan(SharingJob.ROWS / 3);
      }
    }
    assertThat(results.total("sharedRows", "%30_%")).isGreaterThan(MODES * SharingJob.ROWS / 2);
    assertThat(outcomesOf("rules ")).hasSize(4 * MODES).containsOnly("same rows");
  }

  @Test
  void nothingKeepsALentResult() {
    assertThat(outcomesOf("lent ")).hasSize(18).containsOnly("same rows");
    for (String pattern :
        List.of("overwritten|(\\S+)", "returned|\\b", "aggregated|e", "off the heap|(\\S+)")) {
      assertThat(results.total("kernelRows", pattern)).as(pattern).isGreaterThan(SharingJob.ROWS);
    }
    assertThat(results.total("sampledRows", "returned|\\b")).isGreaterThan(SharingJob.ROWS);
    assertThat(results.total("memoRows", "memo|(\\d+)( Z)*$")).isPositive();
    assertThat(results.total("memoRows", event -> event.getString("function").equals("initcap")))
        .isGreaterThan(SharingJob.DICTIONARY_ROWS / 2);
  }

  @Test
  void shadowChecksTheSharedPaths() {
    assertThat(results.total("sampledRows", "shadow5|404")).isGreaterThan(SharingJob.ROWS / 2);
    assertThat(results.total("sampledRows", "(x)(.?)")).isGreaterThan(SharingJob.ROWS);
    assertThat(results.events("Mismatch")).isEmpty();
    assertThat(results.events("Savings", "shadow5|404"))
        .as("Spark's code behind the list has no guards of its own")
        .allMatch(event -> event.getString("expression").equals("s RLIKE 'shadow5|404'"));
  }

  @Test
  void explainGivesEachExpressionALineThatSaysWhatItShares() {
    assertThat(results.get("explain"))
        .contains("(list): s RLIKE 'flag0|200' [one pass for 6 expressions]")
        .contains("(list): s RLIKE 'flag5|200' [one pass for 6 expressions]")
        .contains("split(u, ',')[2] [one split for 2 expressions]");
  }

  private static List<String> outcomesOf(String prefix) {
    return results.all().keySet().stream()
        .filter(name -> name.startsWith(prefix))
        .map(results::get)
        .toList();
  }
}
