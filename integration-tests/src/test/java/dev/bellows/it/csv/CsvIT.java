package dev.bellows.it.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.bellows.it.Answers;
import dev.bellows.it.Sparks;
import dev.bellows.it.agent.Results;
import dev.bellows.it.csv.RandomReads.Kind;
import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs {@link CsvJob} in a JVM without the agent, and in one where each line meets its kernel. The
 * properties {@code sweep.seed} and {@code sweep.scale} choose other tables, and more of them.
 */
@ParameterizedClass
@MethodSource(Sparks.OLDEST)
class CsvIT {
  private static final String SEED = System.getProperty("sweep.seed", "1");
  private static final int CASES = 24 * Integer.getInteger("sweep.scale", 1);
  private static final Duration LIMIT = Duration.ofMinutes(5).plusSeconds(5L * CASES);

  private static Outcome stock;
  private static Outcome agent;
  private static Results results;

  @Parameter SparkHome spark;

  @BeforeParameterizedClassInvocation
  static void run(SparkHome spark) {
    List<Child> jvms = new ArrayList<>();
    try {
      jvms.add(start(SparkJvm.on(spark), false));
      jvms.add(start(SparkJvm.on(spark).withAgent().recording(), true));
      stock = jvms.get(0).await(LIMIT).succeeded();
      agent = jvms.get(1).await(LIMIT).succeeded();
    } finally {
      jvms.forEach(jvm -> jvm.process().destroyForcibly());
    }
    results = new Results(agent);
  }

  @Test
  void everyReadHasSparksSchemaAndRowsOrSparksError() {
    List<String> differences =
        reads("").stream()
            .flatMap(
                name ->
                    Answers.difference(
                        "no agent", answer(stock, name), "agent", answer(agent, name))
                        .map(
                            lines -> name + " " + results.get(Report.CHOICES + name) + "\n" + lines)
                        .stream())
            .toList();

    assertThat(differences).as("in %s", agent.folder()).isEmpty();
  }

  /** A fallback would hide a fault from the comparison. */
  @Test
  void theAgentFindsNoFaultOfItsOwn() {
    assertThat(results.events("Mismatch")).isEmpty();
    assertThat(results.log()).noneMatch(line -> line.contains("Bellows leaves"));
  }

  @ParameterizedTest
  @EnumSource
  void eachKindOfReadGivesRowsOfDamagedTables(Kind kind) {
    assertThat(finished(kind + " damaged")).isNotEmpty();
  }

  @Test
  void mostReadsGiveRowsAndSomeFailFast() {
    assertThat(finished("")).hasSizeGreaterThan(reads("").size() * 2 / 3);
    assertThat(reads("")).anyMatch(name -> answer(stock, name).toString().contains("FAILFAST"));
  }

  /** A kernel may answer a damaged line too, so only the clean tables give an exact share. */
  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"INFERRED", "TEXT", "JSON"})
  void kernelsAnswerThePlainLines(Kind kind) {
    assertShareAnswered(kind + " clean", 0.99);
    assertShareAnswered(kind + " damaged", 0.99);
  }

  @Test
  void inferenceShowsSparkFewLines() {
    assertShareAnswered(Kind.INFERRED + " ", 0.8);
  }

  @ParameterizedTest
  @CsvSource({
    "German, 1007.50",
    "LEGACY, 1614834000000000",
    "stream, 1614834367000000",
    "count, 100"
  })
  void theKernelAnswersEachLine(String read, String value) {
    assertThat(answer(agent, read)).anyMatch(row -> row.contains(value));
    assertThat(count(Report.KERNEL_ROWS, read)).isEqualTo(NamedReads.ROWS);
  }

  /** Both depend on the names of Spark's lambdas, and would give way without a word. */
  @Test
  void aScanIsReadAsBytesAndItsRowsArePacked() {
    assertThat(new Results(stock).get("row objects")).isEqualTo("1");
    assertThat(results.get("row objects")).isEqualTo("2");
  }

  @Test
  void twoReadersOfOneScanInATaskKeepTheirOwnRows() {
    assertThat(answer(agent, "side by side")).hasSize(60).isEqualTo(answer(stock, "side by side"));
    assertThat(count(Report.KERNEL_ROWS, "side by side")).isEqualTo(60);
  }

  @Test
  void samplesFindEqualBinariesEqual() {
    assumeThat(spark.major()).as("CSV has BINARY").isGreaterThan(3);
    assertThat(answer(agent, "sampled")).hasSize(1 + NamedReads.ROWS);
    assertThat(results.events("Mismatch")).isEmpty();
  }

  @Test
  void explainShowsTheKernelOfAScanAndOfFromCsv() {
    assertThat(results.get("plan scan"))
        .contains("kernel (csv): CSV lines as STRUCT<INT, TIMESTAMP>")
        .doesNotContain("TIMESTAMP in CSV");
    assertThat(results.get("plan from_csv")).contains("kernel (csv): from_csv as STRUCT<INT>");
  }

  @ParameterizedTest
  @CsvSource({
    "multiLine, CSV_OPTION, With multiLine",
    "sep, CSV_OPTION, a sep of one ASCII character",
    "user-defined type, CSV_SCHEMA, a user-defined type"
  })
  void whatStaysOnSparkHasItsReason(String cause, String code, String reason) {
    assertThat(answer(agent, cause)).hasSize(1 + NamedReads.ROWS);
    assertThat(count(Report.KERNEL_ROWS, cause)).isZero();
    assertThat(results.get("plan " + cause)).contains("Spark: CSV lines as", code, reason);
  }

  /** With multiLine, Spark calls no method that has a guard, so only EXPLAIN has its reason. */
  @Test
  void theTableHasTheReasonsOfReadersOfLines() {
    assertThat(results.get("table"))
        .contains("a sep of one ASCII character", "a user-defined type");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bad quote", "bad sep"})
  void aBadOptionLeavesTheRestOfExplainStanding(String option) {
    assertThat(results.get("plan " + option)).contains("kernel (", "a+b").doesNotContain("(csv)");
  }

  @Test
  void noValueOrInferredNameIsShown() throws IOException {
    assertThat(results.get("plan inferred")).contains(Report.LINES).doesNotContain("secret");
    assertThat(results.get("table")).contains(Report.INFERENCE).doesNotContain("secret");
    assertThat(agent.stderr()).contains("Bellows answered").doesNotContain("secret");
    assertThat(Files.readString(agent.recording(), ISO_8859_1))
        .contains(Report.LINES)
        .doesNotContain("secret");
  }

  @ParameterizedTest
  @CsvSource({
    "text, Bellows",
    "csv, Bellows",
    "json, Bellows",
    "textFile, Hadoop",
    "LineRecordReader, Hadoop",
    "reader.enabled=false, Hadoop",
    "shadow=true, Hadoop"
  })
  void onlySparksSourcesGetTheFinderOfLineEnds(String reader, String finder) {
    assertThat(results.get("lines of " + reader)).isEqualTo(LineReaders.LINES + " by " + finder);
  }

  private static void assertShareAnswered(String start, double least) {
    long plain = 0;
    long answered = 0;
    List<String> shortfalls = new ArrayList<>();
    for (String name : finished(start)) {
      long lines = count(Report.PLAIN_LINES, name);
      long rows = Math.min(lines, count(Report.KERNEL_ROWS, name));
      plain += lines;
      answered += rows;
      if (rows < least * lines) {
        shortfalls.add(
            "%s: %d of %d, %s%n".formatted(name, rows, lines, results.get(Report.CHOICES + name)));
      }
    }
    assertThat(plain).as(start).isPositive();
    assertThat((double) answered / plain).as("%s", shortfalls).isGreaterThanOrEqualTo(least);
  }

  private static List<String> reads(String start) {
    return results.all().keySet().stream()
        .filter(key -> key.startsWith(Report.PLAIN_LINES + start))
        .map(key -> key.substring(Report.PLAIN_LINES.length()))
        .toList();
  }

  private static List<String> finished(String start) {
    return reads(start).stream().filter(name -> !Answers.isError(answer(stock, name))).toList();
  }

  private static long count(String what, String name) {
    return Long.parseLong(results.get(what + name));
  }

  private static List<String> answer(Outcome jvm, String name) {
    try {
      return Files.readAllLines(Report.answerFile(jvm.folder(), name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Child start(SparkJvm jvm, boolean hasAgent) {
    return jvm.quickStart().start(CsvJob.class, SEED, "" + CASES, "" + hasAgent);
  }
}
