package dev.bellows.it.agent;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Who gets to see which text. Each word that must not be shown starts with "secret". */
@ParameterizedClass
@MethodSource(Sparks.NEWEST)
class PrivacyIT {
  private static Outcome outcome;
  private static Results results;

  @Parameter SparkHome spark;

  @BeforeParameterizedClassInvocation
  static void run(SparkHome spark) {
    outcome =
        SparkJvm.on(spark)
            .quickStart()
            .withAgent()
            .eager()
            .recording()
            .flags("-Dspark.redaction.string.regex=secret_app[a-z]*")
            .run(PrivacyJob.class);
    results = new Results(outcome);
  }

  @Test
  void noTableEventOrLogLineHoldsASecret() throws IOException {
    assertThat(results.all()).hasSizeGreaterThan(5);
    assertThat(results.all().values()).noneMatch(text -> text.contains("ERROR"));
    assertThat(results.all())
        .allSatisfy((name, text) -> assertThat(text).as(name).doesNotContain("secret"));
    assertThat(results.log()).noneMatch(line -> line.contains("secret") || line.contains("leaves"));
    assertThat(Files.readString(outcome.recording(), ISO_8859_1))
        .contains("kept")
        .doesNotContain("secret");
  }

  @Test
  void redactedTextStaysRedactedWhateverIsSetLater() {
    assertThat(results.get("redacted"))
        .contains(
            "s RLIKE '*********(redacted)|kept'",
            "contains(s, '*********(redacted)')",
            "x RLIKE 'lambda *********(redacted)'",
            "'whole stage *********(redacted)'");
    assertThat(results.total("kernelRows", "*********(redacted)|kept")).isPositive();
  }

  @Test
  void constantsThatMayBeRowDataAreHiddenAndStillGetKernels() {
    assertThat(results.get("subqueries"))
        .contains("(hidden)", "contains(s, 'a1')", "regexp_extract(max(...), '(.)pivot', 1)");
    assertThat(results.total("kernelRows", "%(hidden)%")).isPositive();
  }

  @Test
  void aVariableHidesItsSessionsConstantsOnceItMayHoldRowData() {
    assumeThat(spark.major()).isGreaterThan(3);

    assertThat(results.get("declared")).contains("s RLIKE 'declared\\d'");
    for (String way : List.of("assigned", "shared", "immediate", "loop")) {
      assertThat(results.get(way)).as(way).contains("rlike(s, '(hidden)')");
    }
  }

  @Test
  void aSessionSeesItsOwnQueriesAndStreamsAndOnlySumsOfTheRest() {
    assertThat(results.get("owner"))
        .contains("'mine.'", "'mine too.'", "'streamed.'", "(other sessions)");
    assertThat(results.get("stranger"))
        .matches("\\[\\[\\(other sessions\\),any,\\d+,.*")
        .doesNotContain("RLIKE");
  }

  @Test
  void rerunsShareALineAndItsOwnerCanPickOne() {
    assertThat(results.get("reruns")).contains("[x RLIKE 'again.',shadow,1500,1500,null]");
    assertThat(results.get("last"))
        .contains("[x RLIKE 'again.',shadow,500,500,true]")
        .isEqualTo(results.get("by id"));
    assertThat(results.get("share")).isEqualTo("[[true]]");
    assertThat(results.get("shares after an RDD action"))
        .containsPattern("\\d")
        .isEqualTo(results.get("shares"));
    assertThat(results.get("by a stranger")).isEqualTo("[[(other sessions)]]");
  }

  @Test
  void theApplicationMayShowAllSessions() {
    assertThat(results.get("all shown")).contains("'shared.'").doesNotContain("(other sessions)");
  }
}
