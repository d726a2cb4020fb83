package dev.bellows.it.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkJvm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever the JVM, the Spark or the disk is like, the job runs, and hears of it in one line. */
class StartupIT {
  private static final String AGENT = "-javaagent:" + Project.agentJar();
  private static final String STARTUP = "dev/bellows/agent/internal/instrument/Startup.class";

  @TempDir Path folder;

  @Test
  void withoutSparkAndLoadedTwiceItSaysOneLine() {
    Outcome outcome = runWithoutSpark(AGENT, AGENT + "=options");

    assertThat(outcome.stderr().lines()).singleElement().asString().contains("off", "Spark SQL");
  }

  @Test
  void aJavaTooOldForTheRestStillLoadsTheEntryClass() throws IOException {
    int majorVersion = 7;
    assertThat(classFile("dev/bellows/agent/BellowsAgent.class")[majorVersion])
        .isEqualTo((byte) 52);
    byte[] fromTheFuture = classFile(STARTUP);
    fromTheFuture[majorVersion] = Byte.MAX_VALUE;
    Files.createDirectories(folder.resolve(STARTUP).getParent());
    Files.write(folder.resolve(STARTUP), fromTheFuture);

    assertThat(runWithoutSpark(AGENT).stderr().lines())
        .singleElement()
        .asString()
        .contains("Java 17");
  }

  @Test
  void onAnUnknownReleaseItStaysOff() throws IOException {
    Files.writeString(folder.resolve("spark-version-info.properties"), "version=5.0.0\n");

    assertThat(log(catalyst().classPath(folder)))
        .singleElement()
        .asString()
        .contains("off", "5.0.0");
  }

  @Test
  void whenItsCodeDoesNotLinkAgainstSparkItLeavesTheFunctionToSpark() throws IOException {
    Path broken = folder.resolve("dev/bellows/agent/internal/plan/StockCopy.class");
    Files.createDirectories(broken.getParent());
    Files.write(broken, classFile(STARTUP));

    assertThat(log(catalyst().classPath(folder)))
        .hasSize(2)
        .last()
        .asString()
        .contains("leaves rlike to Spark", "StockCopy");
  }

  /**
   * A class of Spark's that the agent loaded too early would go without its patch, or slow the
   * start.
   */
  @Test
  void startingLoadsNoClassOfSparks() {
    Outcome outcome = catalyst().flags("-verbose:class").run(Hello.class);

    assertThat(outcome.stdout())
        .contains("AgentRuntime")
        .doesNotContain(
            "org.apache.spark.sql.catalyst.expressions.Cast", "caffeine.cache.Caffeine");
  }

  @Test
  void withoutJfrAndLoadedTwiceItSaysOneLine() {
    SparkJvm jvm =
        catalyst().withAgent().recording().flags("--limit-modules=java.se,jdk.unsupported");

    assertThat(log(jvm)).singleElement().asString().contains("is on", "jdk.jfr");
  }

  @Test
  void anUnwritableRecordPathCostsAWarning() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    SparkJvm jvm = catalyst().flags("-Dbellows.record=" + file.resolve("x.jfr"));

    assertThat(log(jvm)).hasSize(2).last().asString().contains("cannot record", "x.jfr");
  }

  @Test
  void aFullDiskCostsAWarning() throws IOException {
    Path full = Path.of("/dev/full");
    assumeTrue(Files.isWritable(full));
    Path link = Files.createSymbolicLink(folder.resolve("full.jfr"), full);

    assertThat(log(catalyst().flags("-Dbellows.record=" + link)))
        .hasSize(2)
        .last()
        .asString()
        .contains("cannot record", "No space");
  }

  @Test
  void aFolderGetsAFileForEachJvm() throws IOException {
    Path recordings = folder.resolve("new/recordings");
    log(catalyst().flags("-Dbellows.record=" + recordings));

    try (Stream<Path> files = Files.list(recordings)) {
      assertThat(files).singleElement().asString().matches(".*bellows-.*\\.jfr");
    }
  }

  @Test
  void aKilledJvmLeavesAReadableRecording() throws InterruptedException {
    Child child = catalyst().recording().start(Job.class, "stay");
    Outcome sofar = new Outcome(0, "", "", child.folder());
    Instant deadline = Instant.now().plusSeconds(90);
    try {
      while (savedRows(sofar) < Job.ROWS && Instant.now().isBefore(deadline)) {
        Thread.sleep(250);
      }
    } finally {
      child.process().destroyForcibly();
    }

    assertThat(new Results(child.await(Duration.ofMinutes(1))).rows("7$")).isEqualTo(Job.ROWS);
  }

  @Test
  void aRecordingThatStartsMidJobGetsEventsAndHoldsNoThreadUp() {
    Results results = new Results(catalyst().run(LateRecording.class));

    assertThat(results.events("Verdict")).isNotEmpty();
    assertThat(results.log()).singleElement().asString().contains("is on");
  }

  private static long savedRows(Outcome running) {
    try {
      return new Results(running).rows("7$");
    } catch (RuntimeException notThereYet) {
      return 0;
    }
  }

  private static SparkJvm catalyst() {
    return SparkJvm.on(Sparks.oldest()).quickStart().withAgent();
  }

  private static List<String> log(SparkJvm jvm) {
    Outcome outcome = jvm.run(Job.class);
    assertThat(outcome.stdout()).isEqualToIgnoringNewLines(String.valueOf(Job.ROWS / 10));
    return new Results(outcome).log();
  }

  private Outcome runWithoutSpark(String... flags) {
    List<String> command = new ArrayList<>(List.of(Project.java()));
    command.addAll(List.of(flags));
    String classPath = folder + File.pathSeparator + Project.origin(Hello.class);
    command.addAll(List.of("-cp", classPath, Hello.class.getName()));
    Outcome outcome = Child.start(command, Map.of(), folder).await().succeeded();
    assertThat(outcome.stdout()).isEqualTo("hello");
    return outcome;
  }

  private static byte[] classFile(String name) throws IOException {
    try (JarFile jar = new JarFile(Project.agentJar().toFile())) {
      return jar.getInputStream(jar.getEntry(name)).readAllBytes();
    }
  }

  public static final class Hello {
    public static void main(String[] args) {
      System.out.print("hello");
    }

    private Hello() {}
  }

  /** Starts JFR while another thread has pattern after pattern judged. */
  public static final class LateRecording {
    public static void main(String[] args) throws Exception {
      AtomicInteger patterns = new AtomicInteger();
      Thread task =
          new Thread(
              () -> {
                while (true) {
                  Jobs.rlike("a+" + patterns.incrementAndGet()).eval(Jobs.row("row"));
                }
              });
      task.setDaemon(true);
      task.start();
      awaitMore(patterns);
      try (Recording recording = new Recording()) {
        recording.start();
        Path file = Path.of("bellows.jfr");
        do {
          awaitMore(patterns);
          recording.dump(file);
        } while (RecordingFile.readAllEvents(file).stream()
            .noneMatch(e -> e.hasField("supportLevel")));
      }
    }

    private static void awaitMore(AtomicInteger patterns) throws InterruptedException {
      for (int enough = patterns.get() + 1000; patterns.get() < enough; ) {
        Thread.sleep(10);
      }
    }

    private LateRecording() {}
  }

  /** Evaluates an expression without a Spark session, which is quicker to start. */
  public static final class Job {
    static final int ROWS = 1000;

    public static void main(String[] args) throws InterruptedException {
      Expression sevens = Jobs.rlike("7$");
      int matches = 0;
      for (int i = 0; i < ROWS; i++) {
        matches += (Boolean) sevens.eval(Jobs.row("row " + i)) ? 1 : 0;
      }
      System.out.println(matches);
      if (args.length > 0) {
        Thread.sleep(Duration.ofMinutes(2).toMillis());
      }
    }

    private Job() {}
  }
}
