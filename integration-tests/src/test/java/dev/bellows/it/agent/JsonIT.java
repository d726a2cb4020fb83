package dev.bellows.it.agent;

import static dev.bellows.it.agent.JsonFiles.ROWS;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.SparkHome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@link JsonJob}. */
@ParameterizedClass
@MethodSource(Sparks.NEWEST)
class JsonIT {
  private static final String SAME_ROWS = "same rows";

  private static Outcome outcome;
  private static Results results;

  @Parameter SparkHome spark;

  @BeforeParameterizedClassInvocation
  static void run(SparkHome spark) {
    outcome = ReadersJob.on(spark);
    results = new Results(outcome);
  }

  @ParameterizedTest
  @ValueSource(strings = {"json rows ", "json schema "})
  void kernelsGiveSparksAnswers(String kind) {
    assertThat(named(kind))
        .allSatisfy(
            name -> {
              assertThat(results.get(name)).as(name).isEqualTo(SAME_ROWS);
              assertThat(kernelRows(name)).as(name).isGreaterThan(ROWS / 2);
            });
  }

  @Test
  void aBrokenRecordAfterTheKernelsRowsRaisesSparksError() {
    assertThat(named("json error "))
        .allSatisfy(
            name -> {
              assertThat(results.get(name)).as(name).startsWith("same ERROR").contains("FAILFAST");
              assertThat(kernelRows(name)).as(name).isGreaterThan(ROWS / 4);
            });
  }

  @Test
  void aRepeatedKeyIsNotKeptFromInference() {
    assertThat(results.get("repeated keys")).startsWith("same ERROR").contains("ALREADY_EXISTS");
    assertThat(kernelRows("repeated keys")).isGreaterThan(ROWS / 4);
  }

  @Test
  void samplesFindNoFault() {
    assertThat(named("sampled "))
        .allSatisfy(name -> assertThat(results.get(name)).as(name).isEqualTo(SAME_ROWS));
    for (String function : List.of("get_json_object", "from_json", "read_json", "infer_json")) {
      assertThat(
              results.total("sampledRows", event -> event.getString("function").equals(function)))
          .as(function)
          .isGreaterThan(ROWS / 2);
    }
    assertThat(results.events("Mismatch")).isEmpty();
    assertThat(results.log()).noneMatch(line -> line.contains("Bellows leaves"));
  }

  @Test
  void theProjectionsPathsShareAPass() {
    assertThat(
            JsonJob.SHARED_PATHS.stream()
                .mapToLong(path -> results.total("sharedRows", path))
                .sum())
        .isGreaterThan(ROWS);
  }

  @ParameterizedTest
  @CsvSource({
    "multiLine, JSON_OPTION, With multiLine",
    "encoding, JSON_OPTION, UTF-8 only",
    "allowComments, JSON_OPTION, The option allowComments",
    "BINARY, JSON_SCHEMA, No kernel reads BINARY",
    "VARIANT, JSON_SCHEMA, No kernel reads VARIANT"
  })
  void whatStaysOnSparkHasItsReason(String cause, String code, String reason) {
    assumeThat(spark.major() > 3 || !cause.equals("VARIANT")).isTrue();

    assertThat(results.get("refused " + cause)).isEqualTo(SAME_ROWS);
    assertThat(kernelRows("refused " + cause)).isZero();
    assertThat(results.get("shown plan " + cause)).contains("Spark: JSON records as", code, reason);
    assertThat(results.get("shown table")).contains(reason);
  }

  @Test
  void eachFunctionCanBeTurnedOff() {
    assertThat(named("off "))
        .allSatisfy(
            name -> {
              assertThat(results.get(name)).as(name).isEqualTo(SAME_ROWS);
              assertThat(kernelRows(name)).as(name).isZero();
            });
  }

  @Test
  void aHugeOrDeepDocumentHasSparksOutcome() {
    assertThat(named("extreme long"))
        .allSatisfy(name -> assertThat(results.get(name)).as(name).isEqualTo(SAME_ROWS));
    assertThat(named("extreme deep"))
        .allSatisfy(name -> assertThat(results.get(name)).as(name).startsWith("same "));
    assertThat(named("extreme "))
        .allSatisfy(name -> assertThat(kernelRows(name)).as(name).isGreaterThan(ROWS / 2));
  }

  @Test
  void noKeyOrValueThatWasReadIsShown() throws IOException {
    assertThat(results.get("shown plan inferred")).contains("kernel (json): JSON records as");
    assertThat(results.get("shown table")).contains("JSON inference", "$.name");
    assertThat(named("shown "))
        .allSatisfy(name -> assertThat(results.get(name)).as(name).doesNotContain("secret"));
    assertThat(outcome.stderr()).contains("Bellows answered").doesNotContain("secret");
    assertThat(Files.readString(outcome.recording(), ISO_8859_1))
        .contains("$.name")
        .doesNotContain("secret");
  }

  private static List<String> named(String start) {
    List<String> names =
        results.all().keySet().stream().filter(name -> name.startsWith(start)).toList();
    assertThat(names).isNotEmpty();
    return names;
  }

  private static long kernelRows(String name) {
    return Long.parseLong(results.get(JsonJob.KERNEL_ROWS + name));
  }
}
