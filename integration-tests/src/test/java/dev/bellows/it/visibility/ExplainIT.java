package dev.bellows.it.visibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.SparkHome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@MethodSource(Sparks.EACH)
class ExplainIT {
  private static final String HEADING = "== Bellows ==";

  private final SparkHome spark;

  ExplainIT(SparkHome spark) {
    this.spark = spark;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mode-",
        "mode-EXTENDED",
        "mode-FORMATTED",
        "mode-COST",
        "sql-tab",
        "subquery",
        "lambda",
        "write",
        "stream"
      })
  void anAdmittedPatternIsListedOnceWithItsKernel(String query) throws IOException {
    assertThat(section(query))
        .singleElement()
        .asString()
        .matches("kernel \\(.+\\): .*timed\\? out.*");
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "off", "mode-CODEGEN", "unresolved"})
  void thereIsNoSectionWithNothingToSay(String query) throws IOException {
    assertThat(text(query)).isNotBlank().doesNotContain(HEADING);
  }

  @Test
  void thePlanItselfStaysAsItIs() throws IOException {
    String with = text("mode-");

    assertThat(withoutIds(with.substring(0, with.indexOf(HEADING))))
        .isEqualTo(withoutIds(text("off")));
  }

  @Test
  void aGraphemeClusterRoutesToSpark() throws IOException {
    routesToSpark("grapheme", "GRAPHEME at offset 4: ");
  }

  @Test
  void aPatternColumnIsNamedByItsExpression() throws IOException {
    assertThat(section("pattern-column")).containsExactly("kernel (varying): line RLIKE other");
  }

  @Test
  void aCollatedColumnRoutesToSpark() throws IOException {
    assumeThat(spark.major()).as("a release with collations").isGreaterThan(3);

    routesToSpark("collated", "COLLATION: ");
  }

  @Test
  void aQuirkNamesTheSettingThatOptsIn() throws IOException {
    routesToSpark("incompatible", "LEAKING_CAPTURE");
    assertThat(section("incompatible"))
        .last()
        .asString()
        .endsWith("SET spark.bellows.regexp_extract.allowIncompatible=true");
    assertThat(section("opted-in")).first().asString().startsWith("kernel ");
    assertThat(section("opted-in")).last().asString().contains("answers may differ");
  }

  @Test
  void followsTheSessionsSettings() throws IOException {
    routesToSpark("function-off", "SET spark.bellows.rlike.enabled=true");
    assertThat(section("shadow")).singleElement().asString().startsWith("shadow ");
  }

  /** Only the legacy parser reads a date with text after it. */
  @Test
  void explainingAQueryLeavesItsParserPolicyOpen() throws IOException {
    assertThat(text("policy")).isEqualTo("[[false]]");
  }

  @Test
  void listsCastsAndFormats() throws IOException {
    assertThat(section("time")).hasSize(2).allMatch(line -> line.startsWith("kernel "));
  }

  @Test
  void expressionsReadAsTheUserWroteThem() throws IOException {
    assertThat(section("labels"))
        .map(line -> line.substring(line.indexOf(": ") + 2))
        .containsExactlyInAnyOrderElementsOf(ShowcaseJob.AS_WRITTEN);
    assertThat(section("try")).singleElement().asString().endsWith("try_to_timestamp(line, 'y')");
  }

  @Test
  void aLabelHasNoIdThatDiffersFromQueryToQuery() throws IOException {
    assertThat(section("ids"))
        .containsExactly("kernel (varying): max(line) RLIKE concat('a|', (subquery))");
  }

  @Test
  void groupsOfOneLongPatternHaveALineEach() throws IOException {
    List<String> lines = section("groups");

    assertThat(lines).hasSize(8).allMatch(line -> line.contains("regexp_extract(line, '(\\w+)-"));
    assertThat(lines.get(7)).contains("(\\w+)-', 8)").hasSizeLessThan(240);
  }

  @Test
  void aLongListIsCutAfterItsFallbacks() throws IOException {
    assertThat(section("many"))
        .hasSize(28)
        .endsWith("... and 76 more: 76 on kernels, 0 on Spark")
        .first()
        .asString()
        .startsWith("Spark: ");
  }

  @Test
  void aPatternStaysTextAndIsRedactedLikeThePlan() throws IOException {
    assertThat(section("control")).singleElement().asString().contains("a\\n== Forged ==\\x{1B}");
    assertThat(text("redacted")).contains(HEADING).doesNotContain("timed? out");
    assertThat(section("redacted-long")).isNotEmpty().noneMatch(line -> line.contains("secret"));
  }

  @Test
  void theJvmEndsWithASummaryInSparksLog() {
    assertThat(ShowcaseJob.on(spark).stderr().lines())
        .filteredOn(line -> line.contains("Bellows answered"))
        .singleElement()
        .asString()
        .startsWith("INFO bellows: ")
        .contains(" of 50,000 rows", "0 mismatches");
  }

  @Test
  void neitherTheAgentNorTheJvmWarnsAboutIt() {
    assertThat(ShowcaseJob.on(spark).stderr().lines())
        .noneMatch(line -> line.matches("WARN.*(Bellows|dev\\.bellows|agent).*"));
  }

  private void routesToSpark(String query, String reason) throws IOException {
    List<String> section = section(query);
    assertThat(section.get(0)).startsWith("Spark: ");
    assertThat(section.get(1)).startsWith("  ").contains(reason);
  }

  private List<String> section(String query) throws IOException {
    String text = text(query);
    assertThat(text).containsOnlyOnce("\n\n" + HEADING + "\n");
    return text.substring(text.indexOf(HEADING)).lines().skip(1).toList();
  }

  private String text(String query) throws IOException {
    return Files.readString(ShowcaseJob.on(spark).folder().resolve(query + ".txt"));
  }

  private static String withoutIds(String plan) {
    return plan.replaceAll("(#|plan_id=)\\d+", "$1").strip();
  }
}
