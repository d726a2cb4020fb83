package dev.bellows.analyzer.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ReasonCodeTest {
  private static final Pattern CODE = Pattern.compile("`([A-Z_]+)`");

  @Test
  void theDocsListEveryCodeAndNoOther() throws IOException {
    List<String> documented =
        Files.readAllLines(Path.of("../docs/reference/verdicts.md")).stream()
            .filter(line -> line.startsWith("| `"))
            .map(row -> row.substring(0, row.indexOf('|', 1)))
            .flatMap(firstCell -> CODE.matcher(firstCell).results())
            .map(code -> code.group(1))
            .toList();

    assertThat(documented)
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(ReasonCode.values()).map(ReasonCode::name).toList());
  }
}
