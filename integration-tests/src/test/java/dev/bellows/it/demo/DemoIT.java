package dev.bellows.it.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.demo.internal.Demo;
import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DemoIT {
  @Test
  void comparesBothRunsAndEndsWithTheReport() {
    Path folder = Project.newRunFolder("demo");
    String classPath =
        Project.origin(Demo.class)
            + File.pathSeparator
            + Project.origin(Project.class)
            + File.pathSeparator
            + Project.agentJar();
    Sparks.newest().folder();
    String version = Sparks.newest().version();

    Outcome demo =
        Child.start(
                List.of(
                    Project.java(),
                    "-cp",
                    classPath,
                    Demo.class.getName(),
                    version,
                    "5000",
                    "page.html"),
                // So few lines may all pass before a kernel is built, unless a set rate has them
                // wait.
                Map.of("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -Dbellows.sample=4096"),
                folder)
            .await()
            .succeeded();

    assertThat(demo.stdout())
        .contains("5,000 lines", "The answers of both runs are the same.", "GRAPHEME")
        .contains("1 run of 1 application. Bellows would save about")
        .containsPattern("Classify by six rules( +[\\d,]+){2} +[\\d.]+x( +[\\d,]+){3}\\R");
    assertThat(folder.resolve("page.html")).content().contains("Allocation saved by expression");
  }
}
