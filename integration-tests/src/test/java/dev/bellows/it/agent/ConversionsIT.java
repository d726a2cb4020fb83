package dev.bellows.it.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@link ConversionsJob}. */
@ParameterizedClass
@MethodSource(Sparks.OLDEST)
class ConversionsIT {
  private static Results results;

  @Parameter SparkHome spark;

  @BeforeParameterizedClassInvocation
  static void run(SparkHome spark) {
    results =
        new Results(
            SparkJvm.on(spark).quickStart().withAgent().recording().run(ConversionsJob.class));
  }

  @Test
  void everyQueryHasSparksRowsOrSparksError() {
    assertThat(results.all())
        .allSatisfy(
            (name, outcome) ->
                assertThat(outcome)
                    .as(name)
                    .startsWith(name.startsWith("error ") ? "same ERROR" : "same rows")
                    .doesNotContain("UNRESOLVED", "DATATYPE_MISMATCH", "ParseException"));
    assertThat(results.events("Mismatch")).isEmpty();
    assertThat(results.log()).noneMatch(line -> line.contains("Bellows leaves"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cast_to_number | double
          cast_to_number | float
          cast_to_number | boolean
          cast_to_number | tinyint
          cast_to_number | bigint
          cast_to_number | decimal(38,18)
          cast_to_string | timestamp
          cast_to_string | timestamp_ntz
          cast_to_string | date
          date_format    | yyyyMMdd HH
          date_format    | y
          date_format    | yyyy-MM-dd HH z
          from_unixtime  | yy/M/d
          parse_url      | QUERY:q
          str_to_map     | [?&] =
          str_to_map     | , :
          split_part     | ://
          """)
  void aKernelAnswers(String function, String pattern) {
    assertThat(
            results.total(
                "kernelRows",
                event ->
                    event.getString("function").equals(function)
                        && event.getString("pattern").equals(pattern)))
        .isPositive();
  }

  @ParameterizedTest
  @ValueSource(strings = {"REF", "."})
  void callsOnOneRowShareTheirWork(String pattern) {
    assertThat(results.total("sharedRows", pattern)).isPositive();
  }

  @Test
  void turningCastsOffCoversNumbers() {
    assertThat(results.events("Savings", "decimal(7,3)")).isEmpty();
  }

  @Test
  void whatStaysOnSparkHasItsReason() {
    assertThat(results.events("Verdict"))
        .extracting(event -> event.getString("reasonCode"))
        .contains("NOT_A_LITERAL", "LEGACY_PARSER_POLICY", "URL_PART", "DELIMITER");
  }
}
