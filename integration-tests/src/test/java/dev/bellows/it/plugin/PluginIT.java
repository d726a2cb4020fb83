package dev.bellows.it.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Sparks;
import dev.bellows.jfr.internal.report.Report;
import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The plugin loads the agent, or says in one line why not. Either way the job has its answer. */
class PluginIT {
  private static final String COUNTED = "row.text RLIKE '7$' | kernel | " + PluginJob.ROWS + " | ";

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource(Sparks.EACH)
  void eachApplicationOfAJvmHasItsOwnTableAndRecording(SparkHome spark) throws Exception {
    Outcome outcome = SparkJvm.on(spark).quickStart().withPlugin().run(PluginJob.class, "a", "b");

    assertThat(outcome.lines("ANSWER ")).containsExactly("2000", "2000");
    assertThat(outcome.lines("TABLE ")).hasSize(2).allMatch(line -> line.contains(COUNTED));
    for (String recording : List.of("a", "b")) {
      Report report = Report.read(List.of(outcome.folder().resolve(recording)));
      assertThat(report.complete()).isTrue();
      assertThat(report.total().rows()).isEqualTo(PluginJob.ROWS);
    }
    assertThat(outcome.folder().resolve("from-a-session")).doesNotExist();
    assertThat(warnings(outcome))
        .singleElement()
        .asString()
        .contains("ignores spark.bellows.record");
  }

  @Test
  @Tag("slow")
  void theAgentStaysForLaterApplicationsWithoutThePlugin() throws Exception {
    Outcome outcome =
        plugin()
            .flags("-D" + PluginJob.ONLY_THE_FIRST + "=true")
            .run(PluginJob.class, "a", "b", "c");

    assertThat(outcome.lines("TABLE ")).hasSize(3).allMatch(line -> line.contains(COUNTED));
    for (String recording : List.of("a", "b", "c")) {
      Report report = Report.read(List.of(outcome.folder().resolve(recording)));
      assertThat(report.complete()).isTrue();
      assertThat(report.total().rows()).isEqualTo(PluginJob.ROWS);
    }
  }

  @Test
  @Tag("slow")
  void aStoreThatNeverAnswersCostsOneWarning() throws IOException {
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Outcome outcome =
          plugin().run(PluginJob.class, "hdfs://127.0.0.1:" + silent.getLocalPort() + "/folder");

      assertThat(outcome.lines("ANSWER ")).containsExactly("2000");
      assertThat(warnings(outcome))
          .filteredOn(line -> line.contains("cannot record"))
          .singleElement()
          .asString()
          .contains("has taken over 5 seconds");
    }
  }

  @Test
  @Tag("slow")
  void anAddressThatCannotBeWrittenCostsOneWarningWithoutItsPassword() {
    Outcome outcome = plugin().run(PluginJob.class, "nowhere://user:secret@host/folder");

    assertThat(outcome.lines("TABLE ")).singleElement().asString().contains(COUNTED);
    assertThat(warnings(outcome))
        .filteredOn(line -> line.contains("cannot record"))
        .singleElement()
        .asString()
        .contains("No FileSystem for scheme")
        .doesNotContain("secret");
  }

  @Test
  void withoutTheAttachMechanism() {
    staysOff(plugin().flags("-XX:+DisableAttachMechanism"), "DisableAttachMechanism. Remove");
  }

  @ParameterizedTest
  @Tag("slow")
  @CsvSource({
    "-XX:-EnableDynamicAgentLoading, Add -XX:+EnableDynamicAgentLoading",
    "-Xrs, -Xrs",
    "-Dtest.earlyExpression=true, loaded org.apache.spark.sql.catalyst.expressions.",
    "-Dtest.javaHome=/nowhere, could not start java"
  })
  void withAFlag(String flag, String cause) throws IOException {
    staysOff(plugin().flags(flag.replace("/nowhere", javaHome().toString())), cause);
  }

  @ParameterizedTest
  @Tag("slow")
  @CsvSource({"exec sleep 600, took over", "echo refused; exit 1, failed (refused)"})
  void whenTheSecondJvmHangsOrFails(String script, String cause) throws IOException {
    Path home = javaHome();
    Path java = Files.writeString(home.resolve("bin/java"), "#!/bin/sh\n" + script + "\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();

    staysOff(plugin().flags("-D" + PluginJob.JAVA_HOME + "=" + home), cause);
  }

  @Test
  @Tag("slow")
  void onAJavaWithoutTheAttachModule() {
    String jlink = Path.of(Project.java()).resolveSibling("jlink").toString();
    String modules =
        "java.se,jdk.unsupported,jdk.management,jdk.security.auth,jdk.incubator.vector";
    Child.start(List.of(jlink, "--add-modules", modules, "--output", "jre"), Map.of(), folder)
        .await()
        .succeeded();

    staysOff(plugin().java(folder.resolve("jre/bin/java")), "lacks the module jdk.attach");
  }

  /** To such a Java, the agent's classes are what a class from the future is to this one. */
  @Test
  @Tag("slow")
  void onAJavaThatIsTooOld() throws IOException {
    String name = "dev/bellows/agent/internal/attach/AgentLoader.class";
    try (JarFile jar = new JarFile(Project.agentJar().toFile())) {
      byte[] fromTheFuture = jar.getInputStream(jar.getEntry(name)).readAllBytes();
      int majorVersionAt = 7;
      fromTheFuture[majorVersionAt] = Byte.MAX_VALUE;
      Files.createDirectories(folder.resolve(name).getParent());
      Files.write(folder.resolve(name), fromTheFuture);
    }
    SparkJvm jvm = SparkJvm.on(Sparks.oldest()).quickStart().classPath(folder).withPlugin();

    Outcome outcome = jvm.start(PluginJob.class, "").await();

    assertThat(outcome.lines("ANSWER ")).containsExactly("2000");
    assertThat(warnings(outcome)).singleElement().asString().contains("is off", "Java 17");
  }

  private static void staysOff(SparkJvm jvm, String cause) {
    Outcome outcome = jvm.run(PluginJob.class, "");

    assertThat(outcome.lines("ANSWER ")).containsExactly("2000");
    assertThat(warnings(outcome))
        .singleElement()
        .asString()
        .contains("is off", cause, "-javaagent");
    assertThat(outcome.lines("TABLE ")).singleElement().asString().contains("| 0 | 1 |", cause);
  }

  /** This Java's home, without its commands. */
  private Path javaHome() throws IOException {
    Path real = Path.of(Project.java()).toRealPath().getParent().getParent();
    for (String part : List.of("conf", "lib")) {
      Files.createSymbolicLink(folder.resolve(part), real.resolve(part));
    }
    Files.createDirectory(folder.resolve("bin"));
    return folder;
  }

  private static SparkJvm plugin() {
    return SparkJvm.on(Sparks.oldest()).quickStart().withPlugin();
  }

  private static List<String> warnings(Outcome outcome) {
    return outcome
        .stderr()
        .lines()
        .filter(line -> line.matches("(WARN|ERROR) .*Bellows.*"))
        .toList();
  }
}
