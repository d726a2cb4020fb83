package dev.bellows.arrow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentedExampleTest {
  @Test
  void compilesAndPrintsWhatThePageShows(@TempDir Path folder) throws Exception {
    String page = Files.readString(Path.of("../docs/reference/arrow.md"));
    Path source = Files.writeString(folder.resolve("Example.java"), block(page, "java"));
    Path errors = folder.resolve("stderr");

    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                source.toString())
            .redirectError(errors.toFile())
            .start();
    String output = new String(java.getInputStream().readAllBytes(), UTF_8);

    assertThat(java.waitFor()).as(Files.readString(errors)).isZero();
    assertThat(output).isEqualToNormalizingNewlines(block(page, "text"));
  }

  private static String block(String page, String language) {
    int start = page.indexOf('\n', page.indexOf("```" + language)) + 1;
    return page.substring(start, page.indexOf("```", start));
  }
}
