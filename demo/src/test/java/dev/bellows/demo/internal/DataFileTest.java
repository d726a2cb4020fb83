package dev.bellows.demo.internal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "a.json, json",
    "a.JSONL, json",
    "a.ndjson.GZ, json",
    "a b[1].Csv, csv",
    "a.tsv.gz, csv",
    "a.csv.log,",
    "a.gz,",
    "csv,",
    "a.json/log,"
  })
  void theExtensionChoosesTheFormat(String file, String format) {
    assertThat(DataFormat.of(Path.of(file), List.of()).map(DataFormat::name))
        .isEqualTo(Optional.ofNullable(format));
  }

  @Test
  void theUsersOptionsWinInAnyCase() {
    DataFormat format =
        DataFormat.of(Path.of("a.tsv"), List.of("DELIMITER==", "nullValue=")).orElseThrow();

    assertThat(format.byKey()).containsEntry("delimiter", "=").containsEntry("nullValue", "");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\u00e9,b\n1,2\n3,4\n",
        "\uFEFF\u00e9,b\r\n1,2\r\n3,4",
        "\n\u00e9,b\r1,2\r\r3,4\r"
      })
  void theHeaderIsNotRepeated(String saved) throws Exception {
    Excerpt input = input("a.csv", saved, 4);

    assertThat(input.file()).content(UTF_8).isEqualTo("\u00e9,b\n1,2\n3,4\n1,2\n3,4\n");
    assertThat(input.lines()).isEqualTo(4);
    assertThat(folder.resolve("a.csv")).content(UTF_8).isEqualTo(saved);
  }

  @Test
  void theHeaderIsNotOneOfTheLinesThatAreAskedFor() throws Exception {
    assertThat(input("a.csv", "a,b\n1,2\n3,4\n", 1).file()).hasContent("a,b\n1,2\n");
  }

  @Test
  void aCommentIsNotTheHeader() throws Exception {
    assertThat(input("a.csv", "# made today\na,b\n1,2\n", 2, "comment=#").file())
        .hasContent("a,b\n1,2\n1,2\n");
  }

  @Test
  void withoutAHeaderEveryLineIsRepeated() throws Exception {
    assertThat(input("a.csv", "1,2", 2, "header=false").file()).hasContent("1,2\n1,2\n");
    assertThat(input("a.json", "\uFEFF{\"a\":1}", 2).file()).hasContent("{\"a\":1}\n".repeat(2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\n  \"secret\": 1\n}", "[\n{\"secret\":1}\n]", " [{\"secret\":1}]"})
  void aJsonDocumentIsRefusedAndNotQuoted(String saved) {
    assertThatThrownBy(() -> input("a.json", saved, 9))
        .hasMessageContaining("leaves multiLine files to Spark")
        .hasMessageNotContaining("secret");
  }

  @Test
  void aRefusalNamesItsCause() throws Exception {
    assertThatThrownBy(() -> input("a.json", "", 9)).hasMessageContaining("the file is empty");
    assertThatThrownBy(() -> input("a.csv", "\uFEFF\r\n", 9))
        .hasMessageContaining("the file is empty");
    assertThatThrownBy(() -> input("a.csv", "a,b\n", 9)).hasMessageContaining("only a header");
    assertThatThrownBy(() -> input("a.csv", "a\n1", 9, "multiline=TRUE"))
        .hasMessageContaining("leaves multiLine files to Spark");
    assertThatThrownBy(() -> input("a.csv", "a|1", 9, "lineSep=|"))
        .hasMessageContaining("leave out lineSep");
    Path wide = Files.writeString(folder.resolve("wide.csv"), "a,b\n1,2", UTF_16);
    assertThatThrownBy(() -> input(wide, 9)).hasMessageContaining("UTF-16BE; save it as UTF-8");
  }

  @Test
  void doubledQuotesCallForTheEscapeOption() throws Exception {
    assertThat(needsEscapeOption("1,\"TV 5\"\" wide\"")).isTrue();
    assertThat(needsEscapeOption("1,\"TV 5\"\"\"")).isTrue();
    assertThat(needsEscapeOption("1,\"TV 5\"\" wide\"", "escape=\"")).isFalse();
    assertThat(needsEscapeOption("\"\",\"\"")).isFalse();
  }

  private boolean needsEscapeOption(String row, String... options) throws Exception {
    Path file = Files.writeString(folder.resolve("a.csv"), "a,b\n" + row);
    DataFormat format = DataFormat.of(file, List.of(options)).orElseThrow();
    return DataFile.copyOf(file, format, folder.resolve("copy"), 9).needsEscapeOption();
  }

  private Excerpt input(String name, String saved, long lines, String... options) throws Exception {
    return input(Files.writeString(folder.resolve(name), saved), lines, options);
  }

  private Excerpt input(Path file, long lines, String... options) throws Exception {
    DataFormat format = DataFormat.of(file, List.of(options)).orElseThrow();
    return DataFile.copyOf(file, format, folder.resolve("copy"), lines).workload(lines).input();
  }
}
