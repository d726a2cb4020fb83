package dev.bellows.it.visibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Sparks;
import dev.bellows.kernels.internal.spec.SqlFunctions;
import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkHome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DoctorIT {
  private final SparkHome spark = Sparks.oldest();

  @Test
  void passesOnASparkHomeAndPrintsTheFlags() {
    Outcome doctor = doctor(spark.folder().toString()).succeeded();

    assertThat(doctor.stdout())
        .contains("Bellows works on " + spark)
        .contains("--conf 'spark.executor.extraJavaOptions=", "-javaagent:" + Project.agentJar())
        .contains("--conf 'spark.jars=" + Project.agentJar().toUri())
        .contains("--conf 'spark.plugins=dev.bellows.BellowsPlugin'");
    assertThat(SqlFunctions.all())
        .allSatisfy(
            function ->
                assertThat(doctor.stdout()).containsPattern(" " + function.name() + " +ok"));
  }

  @Test
  void namesTheCauseWhereSparkDoesNotStart() throws IOException {
    Outcome doctor;
    try (Stream<Path> jars = Files.list(spark.folder().resolve("jars"))) {
      doctor =
          doctor(
              jars.map(Path::toString)
                  .filter(jar -> !jar.contains("hadoop-client"))
                  .collect(Collectors.joining(File.pathSeparator)));
    }

    assertThat(doctor.exitCode()).isEqualTo(1);
    assertThat(doctor.stdout())
        .contains("This Spark does not run", "org.apache.hadoop", "self-test.log")
        .doesNotContain("--conf", "\tat ");
  }

  private static Outcome doctor(String place) {
    Path folder = Project.newRunFolder("doctor");
    List<String> command = new ArrayList<>(Project.command("doctor", place));
    command.add(1, "-Djava.io.tmpdir=" + folder);
    return Child.start(command, Map.of(), folder).await();
  }
}
