package dev.bellows.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.spec.SqlFunction;
import dev.bellows.kernels.internal.spec.SqlFunctions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DocumentedFunctionsTest {
  private static final Path PAGE = Path.of("../docs/reference/functions.md");
  private static final Pattern NAME = Pattern.compile("`([^`]+)`");

  @Test
  void theTableNamesEachFunctionOfTheSpecsOnceAndNoOther() throws IOException {
    assertThat(namesInTheTable())
        .as("the first column of the table of functions in %s", PAGE)
        .containsExactlyInAnyOrderElementsOf(
            SqlFunctions.all().stream().map(SqlFunction::name).toList());
  }

  private static List<String> namesInTheTable() throws IOException {
    return Files.readAllLines(PAGE).stream()
        .dropWhile(line -> !line.startsWith("| Function |"))
        .takeWhile(line -> line.startsWith("|"))
        .map(row -> row.substring(0, row.indexOf('|', 1)))
        .flatMap(firstCell -> NAME.matcher(firstCell).results())
        .map(name -> name.group(1))
        .toList();
  }
}
