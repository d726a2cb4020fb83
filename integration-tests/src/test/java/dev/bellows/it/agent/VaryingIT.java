package dev.bellows.it.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@link VaryingJob}. */
@ParameterizedClass
@MethodSource(Sparks.OLDEST)
class VaryingIT {
  private static Results results;

  @Parameter SparkHome spark;

  @BeforeParameterizedClassInvocation
  static void run(SparkHome spark) {
    results =
        new Results(SparkJvm.on(spark).quickStart().withAgent().recording().run(VaryingJob.class));
  }

  @Test
  void everyQueryHasSparksRowsOrSparksError() {
    results
        .all()
        .forEach(
            (name, outcome) -> {
              if (name.matches("(invalid|bad|no such) .*")) {
                assertThat(outcome)
                    .as(name)
                    .startsWith("same ERROR")
                    .doesNotContain("UNRESOLVED", "DATATYPE_MISMATCH", "ParseException");
              } else if (!name.equals("explain")) {
                assertThat(outcome).as(name).isEqualTo("same rows");
              }
            });
    assertThat(results.events("Mismatch")).isEmpty();
    assertThat(results.log()).noneMatch(line -> line.contains("Bellows leaves"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rlike",
        "like",
        "regexp_extract",
        "regexp_extract_all",
        "regexp_instr",
        "regexp_replace",
        "split",
        "to_timestamp",
        "unix_timestamp",
        "to_unix_timestamp"
      })
  void eachFunctionRunsOnKernels(String function) {
    assertThat(results.total("kernelRows", event -> event.getString("function").equals(function)))
        .isGreaterThan(100);
  }

  @Test
  void rulesThatRecurGetKernelsAndNewPatternsNone() {
    assertThat(results.total("kernelRows", "rule"))
        .isGreaterThan(VaryingJob.LINES * VaryingJob.RULES / 3);
    assertThat(results.total("kernelRows", "each"))
        .isGreaterThan(VaryingJob.LINES * VaryingJob.RULES / 3);
    assertThat(results.total("stockRows", "novel")).isEqualTo(VaryingJob.NEW_PATTERNS);
    assertThat(results.events("Reroute", "novel")).isNotEmpty();
  }

  @Test
  void nothingNamesAPatternFromARow() {
    assertThat(
            Stream.of("Verdict", "Savings", "Reroute")
                .flatMap(type -> results.events(type).stream()))
        .noneMatch(event -> event.toString().contains(VaryingJob.SECRET));
    assertThat(results.log()).noneMatch(line -> line.contains(VaryingJob.SECRET));
    assertThat(results.get("explain"))
        .contains("kernel (varying): line RLIKE rule")
        .doesNotContain(VaryingJob.SECRET);
  }
}
