package dev.bellows.cli.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.bellows.cli.internal.io.Exit;
import dev.bellows.kernels.internal.spec.SqlFunction;
import dev.bellows.kernels.internal.spec.SqlFunction.Use;
import dev.bellows.kernels.internal.spec.SqlFunctions;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainTest {
  private static final String PATTERNS = "timed out\n\u63a5\u7d9a|caf\u00e9 \n\\d+ \\w\n";

  @TempDir Path folder;

  @Test
  void anAdmittedPatternNamesAnEngineForEachFunction() {
    CliRun run = CliRun.of("explain", "--json", "(\\d+) ms");

    assertThat(run.exit()).isZero();
    assertThat(field(run, "supportLevel")).containsOnly("Compatible");
    assertThat(field(run, "engine")).doesNotContain("", "null");
  }

  @Test
  void everyFunctionThatTakesAPatternOrAFormatIsExplained() {
    List<String> explained =
        Stream.of(
                CliRun.of("explain", "--json", "a+"),
                CliRun.of("explain", "--json", "--like", "a%"),
                CliRun.of("explain", "--json", "--format", "yyyy"),
                CliRun.of("explain", "--json", "--print", "EEEE"),
                CliRun.of("explain", "--json", "--cast", "date"),
                CliRun.of("explain", "--json", "--cast", "DECIMAL(12, 2)"),
                CliRun.of("explain", "--json", "--cast", "string"),
                CliRun.of("explain", "--json", "--url", "QUERY:q"),
                CliRun.of("explain", "--json", "--delimiter", "&"),
                CliRun.of("explain", "--json", "--path", "$.a"),
                CliRun.of("explain", "--json", "--schema", "a INT"),
                CliRun.of("explain", "--json", "--translate", "ab"))
            .flatMap(run -> field(run, "function").stream())
            .toList();

    assertThat(explained).doesNotHaveDuplicates();
    assertThat(SqlFunctions.all())
        .allSatisfy(function -> assertThat(explained).contains(function.name()));
    assertThat(SqlFunctions.all())
        .flatExtracting(SqlFunction::uses)
        .extracting(Use::name)
        .containsExactlyInAnyOrderElementsOf(explained);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      --path   | $.items[*]['unit price'][0]                                   | 0 | Compatible
      --path   | items                                                         | 1 | JSON_PATH_SYNTAX
      --path   | $.a[-1]                                                       | 1 | JSON_PATH_SYNTAX
      --path   | $..a                                                          | 1 | JSON_PATH_ANY_KEY
      --path   | $. a                                                          | 1 | JSON_PATH_BLANK
      --path   | $['a?']                                                       | 1 | JSON_PATH_RELEASES
      --schema | `a,b` decimal(12, 2) NOT NULL, c map<string, struct<d: date>> | 0 | Compatible
      --schema | array<struct<id long comment 'x>y'>>                          | 0 | Compatible
      --schema | a int, b array<binary>                                        | 1 | No kernel reads BINARY
      --schema | a int, a string                                               | 1 | JSON_SCHEMA
      --schema | a int, b timestamp                                            | 0 | read_csv
      """)
  void judgesJsonPathsAndSchemas(String option, String text, int exit, String shown) {
    CliRun run = CliRun.of("explain", option, text);

    assertThat(run.exit()).isEqualTo(exit);
    assertThat(run.out()).contains(shown);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a", "a array<int", "a int,", "list<int>"})
  void aBrokenSchemaIsAMistakeInUsage(String schema) {
    CliRun run = CliRun.of("explain", "--schema", schema);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("--schema takes");
  }

  @Test
  void saysOnceWhyEachEngineWasChosen() {
    List<String> reasons = field(CliRun.of("explain", "--json", "(\\d+) ms"), "engineReason");
    String text = CliRun.of("explain", "(\\d+) ms").out();

    assertThat(reasons)
        .doesNotContain("", "null")
        .allSatisfy(
            reason -> assertThat(text).containsOnlyOnce(": " + reason + System.lineSeparator()));
    assertThat(text).contains("Engine for rlike");
  }

  @Test
  void aPatternWithoutAKernelHasNoEngineToExplain() {
    assertThat(field(CliRun.of("explain", "--json", "(a)\\X"), "engineReason"))
        .containsOnly("null");
    assertThat(CliRun.of("explain", "(a)\\X").out()).doesNotContain("Engine");
  }

  @Test
  void aRefusalPutsACaretUnderTheConstruct() {
    CliRun run = CliRun.of("explain", "(\\w+) \\X");

    assertThat(run.exit()).isEqualTo(Exit.FINDING);
    assertThat(run.out()).contains("GRAPHEME: ");
    assertThat(run.out().lines()).containsSequence("    (\\w+) \\X", "          ^");
  }

  @Test
  void theCaretAllowsForWideAndUnprintableCharacters() {
    assertThat(CliRun.of("explain", "(\u63a5\t)\\X").out().lines())
        .containsSequence("    (\u63a5\\t)\\X", "          ^");
  }

  @Test
  void theCaretFindsAConstructFarIntoAPattern() {
    List<String> lines =
        CliRun.of("explain", "(a)" + "b".repeat(500) + "\\X").out().lines().toList();

    int caret = lines.get(lines.size() - 1).indexOf('^');
    assertThat(lines.get(lines.size() - 2).substring(caret)).isEqualTo("\\X");
    assertThat(caret).isLessThan(80);
  }

  @Test
  void aRewriteIsItselfAdmitted() {
    String rewrite = field(CliRun.of("explain", "--json", "(?P<n>\\d+)"), "rewrite").get(0);

    assertThat(rewrite).isEqualTo("(?<n>\\d+)");
    assertThat(CliRun.of("explain", rewrite).exit()).isZero();
    assertThat(CliRun.of("explain", "(?P<n>\\d+)").out()).contains("    " + rewrite);
  }

  @Test
  void theVerdictDependsOnTheGroupsThatAreRead() {
    String leaking = "(?:(\\w)\\.)*\\w\\.com";

    assertThat(CliRun.of("explain", leaking).out())
        .contains("SET spark.bellows.regexp_extract.allowIncompatible=true")
        .doesNotContain("regexp_replace.allowIncompatible");
    assertThat(CliRun.of("explain", leaking, "--group", 0).exit()).isZero();
    assertThat(CliRun.of("explain", leaking, "--group", 0, "--replacement", "$1").out())
        .contains("regexp_replace.allowIncompatible");
  }

  @Test
  void judgesFormats() {
    assertThat(CliRun.of("explain", "--format", "dd/MMM/yyyy:HH:mm:ss Z").exit()).isZero();

    CliRun weekYear = CliRun.of("explain", "--format", "dd.MM.YYYY");

    assertThat(weekYear.exit()).isEqualTo(Exit.FINDING);
    assertThat(weekYear.out().lines())
        .containsSequence("    dd.MM.YYYY", "          ^")
        .contains("    dd.MM.yyyy");
  }

  @Test
  void judgesLikePatterns() {
    assertThat(field(CliRun.of("explain", "--json", "--like", "%(_%"), "supportLevel"))
        .containsExactly("Compatible");
  }

  @ParameterizedTest
  @ValueSource(strings = {"@file", "-\\d+", "--json", "", "%s%n"})
  void aPatternIsNeverTakenForSomethingElse(String pattern) {
    assertThat(texts(CliRun.of("explain", "--json", "--", pattern))).containsExactly(pattern);
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-32LE,true"})
  void aFileReadsTheSameHoweverItWasSaved(Charset charset, boolean marked) throws IOException {
    for (String lineEnd : List.of("\n", "\r\n", "\r", "\n\n", "\r\n \t\r\n")) {
      String text = (marked ? "\uFEFF" : "") + PATTERNS.replace("\n", lineEnd);
      Path file = Files.writeString(folder.resolve("p"), text, charset);

      assertThat(texts(CliRun.of("explain", "--json", "--file", file)))
          .isEqualTo(PATTERNS.lines().toList());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
  void utf16WithoutAMarkIsRefusedWithTheRemedy(Charset charset) throws IOException {
    failsWith(
        Files.writeString(folder.resolve("p"), PATTERNS, charset),
        "not a text file, or UTF-16 without a byte order mark; save it as UTF-8");
  }

  @Test
  void aRefusalInAFileNamesItsLine() throws IOException {
    CliRun run =
        CliRun.of("explain", "--file", Files.writeString(folder.resolve("p"), "a\n\n(b)\\X"));

    assertThat(run.out()).contains("GRAPHEME on line 3", "1 of 2 patterns are admitted");
  }

  @Test
  void aBadFileGetsOneLine() throws IOException {
    failsWith(folder, "a folder");
    failsWith(folder.resolve("missing"), "no such file");
    failsWith(Files.writeString(folder.resolve("blank"), "\uFEFF\r\n"), "the file is empty");
    failsWith(Files.write(folder.resolve("binary"), new byte[] {1, 0, 0, 0, 0, 2}), "not a text");
    failsWith(
        Files.writeString(folder.resolve("latin"), "a\ncaf\u00e9\n", ISO_8859_1),
        "line 2 is not valid UTF-8");
  }

  @Test
  void needsExactlyOneInput() {
    CliRun.of("explain").failedWithOneLine(Exit.USAGE, "Give one of");
    CliRun.of("explain", "a", "--format", "y").failedWithOneLine(Exit.USAGE, "Give one of");
  }

  private static void failsWith(Path file, String cause) {
    CliRun.of("explain", "--file", file).failedWithOneLine(Exit.BAD_FILE, file + ": " + cause);
  }

  private static List<JsonObject> objects(JsonObject parent, String array) {
    return parent.getAsJsonArray(array).asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  private static List<String> texts(CliRun run) {
    return objects(run.json(), "patterns").stream()
        .map(p -> p.get("pattern").getAsString())
        .toList();
  }

  private static List<String> field(CliRun run, String name) {
    return objects(objects(run.json(), "patterns").get(0), "verdicts").stream()
        .map(verdict -> verdict.get(name))
        .map(value -> value.isJsonNull() ? "null" : value.getAsString())
        .toList();
  }
}
