package dev.bellows.it.qualify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bellows.it.Sparks;
import dev.bellows.kernels.internal.spec.SqlFunction;
import dev.bellows.kernels.internal.spec.SqlFunctions;
import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** The oldest release's classes open the logs that the newest has written. */
@ParameterizedClass
@MethodSource(Sparks.NEWEST)
@ResourceLock("MiniDFSCluster")
class QualifyIT {
  /** A plan does not show a reader's options, which decide whether its times are taken singly. */
  private static final List<SqlFunction> FUNCTIONS =
      SqlFunctions.all().stream().filter(function -> !function.name().equals("reader")).toList();

  private static Path logs;
  private static Outcome job;
  private static Outcome all;

  @Parameter SparkHome spark;

  @BeforeParameterizedClassInvocation
  static void writeLogs(SparkHome spark) throws IOException {
    logs = Project.newRunFolder("event logs");
    Path examples = Project.newRunFolder("examples").resolve("examples");
    Files.write(
        examples,
        FUNCTIONS.stream()
            .filter(function -> !function.name().startsWith("infer_"))
            .map(function -> function.name() + "\t" + function.example())
            .toList());
    job = SparkJvm.on(spark).quickStart().eventLogs(logs).run(LoggedJob.class, examples.toString());
    // The page's option takes no log for its name.
    all = qualify("--json", "--html", logs.toString()).succeeded();
  }

  @Test
  void findsEachFunctionThatBellowsTakes() {
    assertThat(FUNCTIONS)
        .allSatisfy(function -> assertThat(functionsOf(function.name())).contains(function.name()));
  }

  @Test
  void groupsRunsOfAnyCodecAndRanksTheLargestSavingFirst() {
    JsonNode nightly = application(all, "nightly");

    assertThat(
            elements(json(all).get("applications"))
                .map(each -> each.get("savedSeconds").asDouble()))
        .hasSize(3)
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(nightly.get("runs").asInt()).isEqualTo(LoggedJob.CODECS.size());
    assertThat(nightly.get("queries")).hasSize(1);
    assertThat(job.lines(LoggedJob.TASK_MILLIS))
        .containsExactly(String.valueOf(Math.round(1000 * nightly.get("taskSeconds").asDouble())));
    assertThat(nightly.get("savedSeconds").asDouble())
        .isPositive()
        .isLessThan(nightly.get("cpuSeconds").asDouble());
    assertThat(all.stderr().lines().filter(line -> !line.startsWith("WARNING")))
        .containsExactly("bellows: wrote bellows-qualify.html");
  }

  @Test
  void anUnfinishedLogCountsAndItsJobGainsNothing() {
    JsonNode sums = application(all, LoggedJob.HOSTILE_NAME);

    assertThat(sums.get("taskSeconds").asDouble()).isPositive();
    assertThat(sums.get("withOurWorkSeconds").asDouble()).isZero();
    assertThat(sums.get("savedSeconds").asDouble()).isZero();
    assertThat(sums.get("notes").toString()).contains("unfinished");
  }

  @Test
  void aWideProjectionIsReadWholeAndAPlanThatIsCutIsMarked() {
    assertThat(functionsOf("wide")).containsExactly("initcap");
    assertThat(query("wide").get("cutShort").asBoolean()).isFalse();
    assertThat(query("cut").get("cutShort").asBoolean()).isTrue();
  }

  @Test
  void workCountsWhereItRuns() {
    assertThat(functionsOf("fills the cache")).containsExactly("upper");
    assertThat(functionsOf("sorted")).containsExactly("upper");
    assertThat(functionsOf("reads the cache")).isEmpty();
    assertThat(functionsOf("counts lines")).doesNotContain("infer_csv", "infer_json");
  }

  @Test
  void aRefusedPatternIsNamedAndSavesNothing() {
    JsonNode refused = query("refused");

    assertThat(refused.at("/refused/0/pattern").asText()).isEqualTo("(\\X), [)]");
    assertThat(refused.at("/refused/0/code").asText()).isEqualTo("GRAPHEME");
    assertThat(refused.get("savedSeconds").asDouble()).isZero();
  }

  @Test
  void usersTextStaysTextAndSecretsStayHidden() {
    assertThat(all.stdout())
        .contains("insert into t values")
        .doesNotContain("hunter", "a row", "\u001b");
    assertThat(all.folder().resolve("bellows-qualify.html"))
        .content(UTF_8)
        .contains("&lt;script&gt;", "GRAPHEME")
        .doesNotContain("<script", "hunter", "\u001b");
  }

  @Test
  void aDamagedLogCostsOneLineAndTheRestCounts(@TempDir Path folder) throws IOException {
    List<String> events = new ArrayList<>(Files.readAllLines(plainLog()));
    Files.writeString(
        folder.resolve("saved on windows.json"),
        "\uFEFF" + String.join("\r\n", renamed(events, "windows")));
    try (OutputStream packed =
        new GZIPOutputStream(Files.newOutputStream(folder.resolve("packed.gz")))) {
      packed.write(String.join("\n", renamed(events, "packed")).getBytes(UTF_8));
    }
    events.set(20, events.get(20).substring(0, 40));
    Files.write(folder.resolve("torn"), renamed(events, "torn"));
    Files.writeString(folder.resolve("notes.txt"), "Not a log");
    Files.writeString(folder.resolve("garbage.zstd"), "Not compressed");

    Outcome text = qualify(folder.toUri() + "*", "missing");

    assertThat(text.exitCode()).isEqualTo(3);
    assertThat(text.stderr().lines().filter(line -> !line.startsWith("WARNING")))
        .hasSize(4)
        .anyMatch(line -> line.contains("garbage.zstd: "))
        .anyMatch(line -> line.contains("notes.txt: not one of Spark's event logs"))
        .anyMatch(line -> line.contains("torn: event 21 is damaged"))
        .anyMatch(line -> line.contains("missing: no such file"));
    assertThat(text.stdout())
        .contains("\nwindows ", "\npacked ", "\ntorn ", "3 runs of 3 applications");
  }

  @Test
  void aRunCountsOnceAndByItsBestLog(@TempDir Path folder) throws IOException {
    List<String> events = Files.readAllLines(plainLog());
    Files.write(folder.resolve("an early copy.inprogress"), events.subList(0, 50));
    Files.write(folder.resolve("events_1_app:1"), events);
    Files.createSymbolicLink(folder.resolve("loop"), folder);
    Path rolling = Files.createDirectory(folder.resolve("eventlog_v2_gap"));
    Files.write(rolling.resolve("events_1_gap"), renamed(events.subList(0, 50), "gap"));
    Files.write(rolling.resolve("events_10_gap"), events.subList(90, events.size()));
    Files.write(folder.resolve("short"), renamed(events.subList(0, 50), "short"));

    Outcome read = qualify("--json", folder.toString());

    assertThat(application(read, "functions")).isEqualTo(application(all, "functions"));
    assertThat(application(read, "gap").get("taskSeconds").asDouble()).isPositive();
    assertThat(json(read).get("warnings"))
        .hasSize(3)
        .asString()
        .contains(
            "gap: parts of it are missing",
            "short: it breaks off",
            "inprogress: a log of the same run");
  }

  @Test
  void aLogMayBeLargerThanTheHeap(@TempDir Path folder) throws IOException {
    String once = Files.readString(plainLog());
    int copies = 100_000_000 / once.length();
    try (Writer log = Files.newBufferedWriter(folder.resolve("long"))) {
      for (int copy = 0; copy < copies; copy++) {
        log.write(once.replace("\"description\":\"", "\"description\":\"" + copy));
      }
    }

    Outcome large = qualify("--json", folder.toString()).succeeded();

    assertThat(Math.round(1000 * application(large, "functions").get("taskSeconds").asDouble()))
        .isEqualTo(
            copies
                * Math.round(1000 * application(all, "functions").get("taskSeconds").asDouble()));
  }

  @Test
  @Tag("slow")
  void readsLogsInHdfs(@TempDir Path folder) throws IOException {
    try (MiniDFSCluster hdfs =
        new MiniDFSCluster.Builder(new Configuration(), folder.toFile()).build()) {
      hdfs.getFileSystem()
          .copyFromLocalFile(
              new org.apache.hadoop.fs.Path(logs.toUri()), new org.apache.hadoop.fs.Path("/logs"));

      assertThat(qualify("--json", hdfs.getURI() + "/logs").succeeded().stdout())
          .isEqualTo(all.stdout());
    }
  }

  private static Path plainLog() throws IOException {
    try (Stream<Path> files = Files.list(logs)) {
      return files
          .filter(file -> file.getFileName().toString().matches("local-\\d+"))
          .findFirst()
          .orElseThrow();
    }
  }

  private static List<String> renamed(List<String> events, String name) {
    return events.stream()
        .map(event -> event.replace("\"App Name\":\"functions\"", "\"App Name\":\"" + name + "\""))
        .toList();
  }

  private static List<String> functionsOf(String description) {
    return queries(description)
        .flatMap(query -> elements(query.get("functions")))
        .map(JsonNode::asText)
        .toList();
  }

  private static JsonNode query(String description) {
    return queries(description).findFirst().orElseThrow();
  }

  private static Stream<JsonNode> queries(String description) {
    List<JsonNode> found =
        elements(application(all, "functions").get("queries"))
            .filter(query -> query.get("description").asText().equals(description))
            .toList();
    assertThat(found).as(description).isNotEmpty();
    return found.stream();
  }

  private static JsonNode application(Outcome outcome, String name) {
    return elements(json(outcome).get("applications"))
        .filter(application -> application.get("name").asText().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static Stream<JsonNode> elements(JsonNode array) {
    return StreamSupport.stream(array.spliterator(), false);
  }

  private static JsonNode json(Outcome outcome) {
    try {
      return new ObjectMapper().readTree(outcome.stdout());
    } catch (IOException e) {
      throw new AssertionError(outcome.stdout(), e);
    }
  }

  private static Outcome qualify(String... arguments) {
    List<String> command = new ArrayList<>(Project.command("qualify"));
    command.addAll(1, List.of("-Xmx64m", "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of(arguments));
    return Child.start(
            command,
            Map.of("SPARK_HOME", Sparks.oldest().folder().toString()),
            Project.newRunFolder("qualify"))
        .await();
  }
}
