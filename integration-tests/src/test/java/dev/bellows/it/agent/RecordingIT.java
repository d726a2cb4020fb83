package dev.bellows.it.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Sparks;
import dev.bellows.jfr.internal.SavingsEvent;
import dev.bellows.jfr.internal.VerdictEvent;
import dev.bellows.jfr.internal.files.ChunkWriter;
import dev.bellows.jfr.internal.files.ChunkWriter.Timed;
import dev.bellows.jfr.internal.report.Report;
import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkJvm;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jdk.jfr.FlightRecorder;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The agent's own file beside the JVM's recorder, and the shaded jar's report on a large one. */
class RecordingIT {
  private static final int EXPRESSIONS = 200_000;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void besideAProfilerBothRecordingsAreWholeAndEachRowCountsOnce(boolean disk) throws Exception {
    Outcome outcome =
        catalyst()
            .flags("-XX:StartFlightRecording:filename=profile.jfr,disk=" + disk)
            .run(StartupIT.Job.class);
    Path profile = outcome.folder().resolve("profile.jfr");

    for (Path path : List.of(outcome.recording(), profile, outcome.folder())) {
      Report report = Report.read(List.of(path));
      assertThat(report.total().rows()).as("%s", path).isEqualTo(StartupIT.Job.ROWS);
      assertThat(report.warnings()).isEmpty();
    }
    assertThat(types(outcome.recording())).allMatch(type -> type.startsWith("dev.bellows."));
    assertThat(types(profile)).contains("jdk.JVMInformation");
  }

  @Test
  void recordingNeedsNeitherTheJvmsRecorderNorItsTemporaryFolder() throws IOException {
    Path unusable = Files.createFile(folder.resolve("file"));

    Outcome outcome = catalyst().flags("-Djava.io.tmpdir=" + unusable).run(AsksForJfr.class);

    assertThat(outcome.lines("JFR ")).containsExactly("false");
    assertThat(new Results(outcome).rows("7$")).isEqualTo(StartupIT.Job.ROWS);
    assertThat(new Results(outcome).log()).singleElement().asString().contains("is on");
  }

  @Test
  void jvmsThatAreGivenOneNameKeepEachOthersRecordings() throws Exception {
    SparkJvm jvm = catalyst().flags("-Dbellows.record=" + folder.resolve("x.jfr"));

    jvm.run(StartupIT.Job.class);
    List<Child> atOnce = List.of(jvm.start(StartupIT.Job.class), jvm.start(StartupIT.Job.class));
    atOnce.forEach(child -> child.await().succeeded());

    Report all = Report.read(List.of(folder));
    assertThat(all.total().rows()).isEqualTo(3 * StartupIT.Job.ROWS);
    assertThat(all.warnings()).isEmpty();
    assertThat(Report.read(List.of(folder.resolve("x.jfr"))).total().rows())
        .isEqualTo(StartupIT.Job.ROWS);
  }

  @Test
  void theJdksToolPrintsTheFile() {
    Outcome job = catalyst().run(StartupIT.Job.class);
    String jfr = Path.of(Project.java()).resolveSibling("jfr").toString();

    for (String form : List.of("--json", "--xml", "--stack-depth=1")) {
      List<String> command = new ArrayList<>(List.of(jfr, "print", "--categories", "Bellows"));
      command.addAll(List.of(form.split("=", -1)));
      command.add(job.recording().toString());
      assertThat(Child.start(command, Map.of(), folder).await().succeeded().stdout())
          .contains("dev.bellows.Savings", "7$", "Compatible", "started", "ended");
    }
  }

  @Test
  void aReportOfManyExpressionsFitsASmallHeapOrSaysThatItDoesNot() throws IOException {
    Path file = manyExpressions();

    assertThat(report("-Xmx128m", file.toString()).succeeded().stdout())
        .contains("200,000 expressions", "0 mismatches");
    Outcome tooSmall = report("-Xmx16m", file.toString());
    assertThat(tooSmall.exitCode()).isEqualTo(4);
    assertThat(tooSmall.stderr().lines())
        .singleElement()
        .asString()
        .contains("out of memory", "-Xmx");
  }

  private Outcome report(String heap, String file) {
    List<String> command = new ArrayList<>(Project.command("report", file));
    command.add(1, heap);
    return Child.start(command, Map.of(), folder).await();
  }

  private Path manyExpressions() throws IOException {
    Path file = folder.resolve("many.jfr");
    try (OutputStream out = Files.newOutputStream(file)) {
      ChunkWriter writer = new ChunkWriter();
      List<Timed> chunk = new ArrayList<>();
      for (int i = 0; i < EXPRESSIONS; i++) {
        VerdictEvent verdict = new VerdictEvent();
        SavingsEvent savings = new SavingsEvent();
        verdict.function = savings.function = "rlike";
        verdict.pattern = savings.pattern = "user" + i + "=\\d+";
        verdict.supportLevel = "Compatible";
        savings.expression = "RLIKE(line, " + savings.pattern + ")";
        savings.kernelRows = 1;
        savings.nanosSaved = SavingsEvent.UNKNOWN;
        chunk.addAll(List.of(new Timed(verdict, Instant.now()), new Timed(savings, Instant.now())));
        if ((i + 1) % (EXPRESSIONS / 10) == 0) {
          out.write(writer.write(chunk));
          chunk.clear();
        }
      }
    }
    return file;
  }

  private static List<String> types(Path recording) throws IOException {
    return RecordingFile.readAllEvents(recording).stream()
        .map(event -> event.getEventType().getName())
        .distinct()
        .toList();
  }

  private static SparkJvm catalyst() {
    return SparkJvm.on(Sparks.oldest()).quickStart().withAgent().recording();
  }

  public static final class AsksForJfr {
    public static void main(String[] args) throws InterruptedException {
      StartupIT.Job.main(args);
      System.out.println("JFR " + FlightRecorder.isInitialized());
    }

    private AsksForJfr() {}
  }
}
