package dev.bellows.it.agent;

import static dev.bellows.it.agent.ReadersJob.FILES;
import static dev.bellows.it.agent.ReadersJob.ROWS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Sparks;
import dev.bellows.it.agent.ReaderFiles.Style;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs {@link ReadersJob}. */
@ParameterizedClass
@MethodSource(Sparks.NEWEST)
class ReadersIT {
  private static Results results;

  @Parameter SparkHome spark;

  @BeforeParameterizedClassInvocation
  static void run(SparkHome spark) {
    results = new Results(ReadersJob.on(spark));
  }

  @Test
  void rowsErrorsAndSchemasAreSparks() {
    assertThat(outcomes("rows")).allMatch(outcome -> outcome.startsWith("same struct<"));
    assertThat(outcomes("error")).allMatch(outcome -> outcome.startsWith("same ERROR"));
    assertThat(outcomes("schema")).allMatch(outcome -> outcome.startsWith("same struct<"));
    assertThat(outcomes("mutated")).allMatch(outcome -> outcome.startsWith("same "));
    assertThat(results.events("Mismatch")).isEmpty();
    assertThat(results.log()).noneMatch(line -> line.contains("Bellows leaves"));
  }

  @Test
  void theFilesPutInferenceAndThePoliciesToTheTest() {
    assertThat(results.get("schema clean CORRECTED csv us")).contains(":timestamp", ":date");
    assertThat(results.get("schema dirty CORRECTED csv us")).doesNotContain(":timestamp");
    assertThat(results.get("schema without zones json")).contains("ntz:timestamp_ntz");
    assertThat(results.get("mutated CORRECTED csv us")).startsWith("same struct<");
    assertThat(results.get("mutated EXCEPTION csv us")).startsWith("same ERROR");
  }

  @Test
  void eachReaderParsesEachTypeOnKernels() {
    List<String> us = ReadersJob.US.formats();
    for (String reader : List.of("CSV", "JSON")) {
      assertThat(
              List.of(
                  "TIMESTAMP in " + reader,
                  "TIMESTAMP_NTZ in " + reader,
                  reader.equals("CSV") ? "DATE in CSV as yyyy-MM-dd" : "DATE in JSON",
                  "TIMESTAMP in " + reader + " as " + us.get(0),
                  "TIMESTAMP_NTZ in " + reader + " as " + us.get(1),
                  "DATE in " + reader + " as " + us.get(2),
                  "DATE in " + reader + " as " + ReadersJob.ZONED.formats().get(2),
                  "DATE in " + reader + " as " + ReadersJob.GERMAN.formats().get(2),
                  "TIMESTAMP in " + reader + " inference",
                  "TIMESTAMP_NTZ in " + reader + " inference",
                  "TIMESTAMP in " + reader + " inference as " + us.get(0)))
          .allSatisfy(text -> assertThat(kernelRows(text)).as(text).isGreaterThan(ROWS / 2));
    }
    assertThat(kernelRows("DATE in CSV inference as " + us.get(2))).isGreaterThan(ROWS / 2);
  }

  @Test
  void kernelsReadTheTimesOfTheirRecords() {
    String types = "STRUCT<INT, TIMESTAMP, TIMESTAMP_NTZ, DATE>";

    assertThat(List.of("JSON records as ", "from_json as ", "CSV lines as ", "from_csv as "))
        .allSatisfy(text -> assertThat(kernelRows(text + types)).as(text).isGreaterThan(ROWS / 4));
    assertThat(kernelRows("CSV inference")).isGreaterThan(ROWS);
    assertThat(kernelRows("JSON inference with inferTimestamp")).isGreaterThan(ROWS);
  }

  @Test
  void aSmallFileBuildsNoKernel() {
    assertThat(results.total("stockRows", timestamps(ReadersJob.SMALL))).isEqualTo(ROWS);
    assertThat(results.events("Verdict", timestamps(ReadersJob.SMALL)))
        .isNotEmpty()
        .allMatch(event -> event.getString("engine").equals("none"));
  }

  @Test
  void manySmallFilesEarnAKernelAndEachFieldCountsOnce() {
    assertThat(results.rows(timestamps(ReadersJob.MANY_FILES))).isEqualTo(2 * FILES * ROWS);
    assertThat(results.total("kernelRows", timestamps(ReadersJob.MANY_FILES))).isGreaterThan(ROWS);
  }

  @Test
  void settingsReachTheReaders() {
    assertThat(results.rows(timestamps(ReadersJob.TURNED_OFF))).isZero();
    assertThat(results.total("sampledRows", timestamps(ReadersJob.SHADOWED))).isEqualTo(ROWS);
    // The format is also tried on the next column's first field.
    assertThat(results.rows(timestamps(ReadersJob.SHADOWED))).isEqualTo(ROWS + 1);
  }

  @Test
  void anExpressionsFormatterGetsNoSecondGuard() {
    assertThat(results.rows(ReadersJob.EXPRESSION_FORMAT)).isEqualTo(ROWS);
    assertThat(results.events("Savings", ReadersJob.EXPRESSION_FORMAT))
        .isNotEmpty()
        .allMatch(event -> event.getString("function").equals("to_timestamp"));
  }

  @Test
  void threadsMayShareAFormatter() {
    assertThat(results.get("threads")).isEqualTo("0");
  }

  @Test
  void noSerialFormChanges() {
    Results stock =
        new Results(SparkJvm.on(spark).quickStart().run(ReadersJob.class, ReadersJob.SERIAL));

    assertThat(results.get(ReadersJob.SERIAL))
        .contains("serialVersionUID")
        .isEqualTo(stock.get(ReadersJob.SERIAL));
  }

  @Test
  void explainListsTheTypesThatAQueryReads() {
    assertThat(results.get("explain scan"))
        .contains(
            "kernel (format): TIMESTAMP in CSV as MM/dd/yyyy hh:mm:ss a",
            "kernel (format): DATE in CSV as M/d/yyyy")
        .doesNotContain("TIMESTAMP_NTZ in");
    assertThat(results.get("explain no times"))
        .contains("Spark: CSV lines as STRUCT<INT>")
        .doesNotContain(" in CSV");
    assertThat(results.get("explain from_csv"))
        .contains("kernel (csv): from_csv as STRUCT<INT, TIMESTAMP, TIMESTAMP_NTZ, DATE>")
        .doesNotContain(" in CSV");
    assertThat(results.get("explain refused from_csv"))
        .contains("Spark: from_csv as", "CSV_OPTION", "kernel (cast): TIMESTAMP_NTZ in CSV");
    assertThat(results.get("explain from_json"))
        .contains("kernel (json): from_json as STRUCT<INT, TIMESTAMP, TIMESTAMP_NTZ, DATE>")
        .doesNotContain("DATE in JSON");
    assertThat(results.get("explain refused from_json"))
        .contains(
            "Spark: from_json as", "JSON_OPTION", "kernel (format): DATE in JSON as M/d/yyyy");
    assertThat(results.get("explain locale"))
        .contains(
            "BatchScan",
            "Spark: JSON records as",
            "Spark: TIMESTAMP in JSON",
            "FORMAT_LOCALE_DATA",
            "kernel (format): DATE in JSON");
    assertThat(results.get("explain legacy"))
        .contains(
            "Spark: TIMESTAMP in CSV",
            "LEGACY_PARSER_POLICY",
            "kernel (format): TIMESTAMP_NTZ in CSV");
    assertThat(results.get("explain legacy lines"))
        .contains("kernel (csv): CSV lines as", "Spark: TIMESTAMP in CSV", "LEGACY_PARSER_POLICY")
        .doesNotContain("TIMESTAMP_NTZ in CSV");
  }

  private static List<String> outcomes(String kind) {
    List<String> outcomes =
        results.all().keySet().stream()
            .filter(name -> name.startsWith(kind))
            .map(name -> results.get(name) + " <- " + name)
            .toList();
    assertThat(outcomes).isNotEmpty();
    return outcomes;
  }

  private static long kernelRows(String expression) {
    return results.total("kernelRows", event -> event.getString("expression").equals(expression));
  }

  private static String timestamps(Style style) {
    return style.formats().get(0);
  }
}
