package dev.bellows.it.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.demo.internal.Demo;
import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DemoIT {
  private final Path folder = Project.newRunFolder("demo");

  @Test
  void comparesBothRunsAndEndsWithTheReport() {
    Outcome demo = demo();

    assertThat(demo.stdout())
        .contains("5,000 lines", "The answers of both runs are the same.", "GRAPHEME")
        .contains("1 run of 1 application. Bellows would save about")
        .containsPattern("Classify by six rules( +[\\d,]+){2} +[\\d.]+x( +[\\d,]+){3}\\R");
    assertThat(folder.resolve("page.html")).content().contains("Allocation saved by expression");
  }

  @Test
  @Tag("slow")
  void turnsAJsonFileIntoParquet() throws IOException {
    Files.writeString(
        folder.resolve("orders.JSONL"),
        """
        {"id":1,"ID":2,"secret.key":"secret","a `b`":{"c d":[1.5,null]}}
        {"id":2,"secret.key":null}
        {"id":3,"a `b`":{"c d":[]}}
        {"id":4,"secret
        """);

    assertConverted(demo("orders.JSONL"), "JSON records as", "records: 4, malformed: 1");
  }

  @Test
  @Tag("slow")
  void turnsACsvFileIntoParquet() throws IOException {
    Files.writeString(
        folder.resolve("my orders [1].csv"),
        "\uFEFFid;id;secret.key;a `b`\r\n1;2.5;\"secret;\";2025-03-08\r\n2;;secret;0001-01-01");

    assertConverted(
        demo("my orders [1].csv", "sep=;"), "CSV lines as", "columns: 4, records: 2, malformed: 0");
  }

  private void assertConverted(Outcome demo, String reader, String finding) {
    assertThat(demo.stdout())
        .contains(finding, "The answers of both runs are the same.", "1 run of 1 application.")
        .containsPattern("Read, and write Parquet( +[\\d,]+){2} +[\\d.]+x");
    assertThat(demo.stdout() + demo.stderr()).doesNotContain("secret");
    assertThat(folder.resolve("page.html")).content().contains(reader).doesNotContain("secret");
  }

  private Outcome demo(String... fileAndOptions) {
    String classPath =
        Project.origin(Demo.class)
            + File.pathSeparator
            + Project.origin(Project.class)
            + File.pathSeparator
            + Project.agentJar();
    Sparks.newest().folder();
    String version = Sparks.newest().version();

    List<String> command =
        new ArrayList<>(
            List.of(
                Project.java(),
                "-cp",
                classPath,
                Demo.class.getName(),
                version,
                "5000",
                "page.html"));
    command.addAll(List.of(fileAndOptions));
    // So few lines may all pass before a kernel is built, unless a set rate has them wait.
    Map<String, String> environment =
        Map.of("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -Dbellows.sample=4096");
    return Child.start(command, environment, folder).await().succeeded();
  }
}
