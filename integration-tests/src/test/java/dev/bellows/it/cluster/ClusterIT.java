package dev.bellows.it.cluster;

import static java.time.ZoneOffset.UTC;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.SmallJava;
import dev.bellows.it.Sparks;
import dev.bellows.jfr.internal.report.ExpressionSummary;
import dev.bellows.jfr.internal.report.Report;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Wherever the agent is and is not, a job on three JVMs gives the answers that plain Java does. */
@ResourceLock("MiniDFSCluster")
class ClusterIT {
  private static final long NON_NULL_ROWS = ids().count();
  private static final List<String> GUARDED =
      List.of("rlike", "regexp_extract", "cast", "cast_to_number");
  private static final String UPTIME = "spark.bellows.failOnMismatch=false";
  private static final String NO_EXECUTOR_FLAG = "spark.executor.extraJavaOptions";
  private static final String NO_DRIVER_FLAG = "spark.driver.extraJavaOptions";

  @Test
  void withThePluginAloneEveryRowIsCounted() throws Exception {
    countsEveryRow(cluster().plugin().recordingToAnAddress());
  }

  @Test
  @Tag("slow")
  void withTheFlagOnBothSidesEveryRowIsCounted() throws Exception {
    countsEveryRow(cluster().agentOnDriver().agentOnExecutors());
  }

  @Test
  @Tag("slow")
  void withTheFlagAndThePluginThereIsOneAgent() throws Exception {
    countsEveryRow(cluster().agentOnDriver().agentOnExecutors().plugin());
  }

  @Test
  @Tag("slow")
  void thePluginWorksOnAJavaWithoutTheAttachModule(@TempDir Path folder) throws Exception {
    Path java = SmallJava.linkIn(folder);
    try (Application job = cluster().java(java).plugin().recordingToAnAddress().submit()) {
      stopWithTheRightAnswers(job);

      eachGuardedExpressionSaw(2 * NON_NULL_ROWS, job.report());
      assertThat(job.executorFiles("stderr"))
          .hasSize(2)
          .allMatch(text -> text.startsWith("Spark Executor Command: \"" + java));
    }
  }

  @Test
  @Tag("slow")
  void thePluginComesFromAMavenRepository() throws Exception {
    countsEveryRow(cluster().pluginAsPackage().recordingToAnAddress());
  }

  @Test
  @Tag("slow")
  void thePluginWorksAheadOnTheUsersClassPath() throws Exception {
    countsEveryRow(
        cluster()
            .plugin()
            .recordingToAnAddress()
            .conf("spark.driver.userClassPathFirst=true")
            .conf("spark.executor.userClassPathFirst=true"));
  }

  @Test
  @Tag("slow")
  void executorsOnWhichThePluginFailsRunEveryTask() throws Exception {
    try (Application job =
        cluster().plugin().executorFlag("-XX:-EnableDynamicAgentLoading").submit()) {
      Outcome driver = stopWithTheRightAnswers(job);

      assertThat(driver.lines(ClusterJob.TABLE_LINE)).allMatch(line -> line.endsWith("| 0 | 2"));
      assertThat(job.executorLogs())
          .hasSize(2)
          .allSatisfy(log -> assertThat(warnings(log)).singleElement().asString().contains("off"));
    }
  }

  @Test
  @Tag("slow")
  void recordingsOutliveTheirExecutorsInHdfs(@TempDir Path folder) throws Exception {
    try (MiniDFSCluster hdfs =
        new MiniDFSCluster.Builder(new Configuration(), folder.resolve("hdfs").toFile()).build()) {
      String address = hdfs.getURI() + "/bellows/job";
      try (Application job = cluster().plugin().conf("spark.bellows.record=" + address).submit()) {
        assertThat(warnings(stopWithTheRightAnswers(job).stderr())).isEmpty();
      }
      Path fetched = folder.resolve("fetched");
      hdfs.getFileSystem()
          .copyToLocalFile(
              new org.apache.hadoop.fs.Path(address),
              new org.apache.hadoop.fs.Path(fetched.toUri()));

      Report report = Report.read(List.of(fetched));
      assertThat(report.recordings()).isEqualTo(3);
      assertThat(report.complete()).isTrue();
      eachGuardedExpressionSaw(2 * NON_NULL_ROWS, report);
    }
  }

  /** In the table, the recordings, the metrics and the logs. */
  private static void countsEveryRow(Cluster cluster) throws Exception {
    long evaluations = 2 * NON_NULL_ROWS * GUARDED.size();
    try (Application job = cluster.submit()) {
      Application.await(Duration.ofSeconds(20), () -> rowsInMetrics(job) == evaluations);
      Outcome driver = stopWithTheRightAnswers(job);

      String counted = " | kernel | " + 2 * NON_NULL_ROWS + " | true | 2 | 2";
      assertThat(driver.lines(ClusterJob.TABLE_LINE))
          .containsExactlyInAnyOrder(
              "line RLIKE 'fail(ed|ure)$'" + counted,
              "regexp_extract(line, '/(\\d+) ', 1)" + counted,
              "cast(regexp_extract(line, '/(\\d+) ', 1) as double)" + counted,
              "cast(stamp as timestamp)" + counted,
              "line RLIKE '\\d(?=\\X)7\\d' | Spark | null | false | 2 | 2");
      assertThat(driver.lines(ClusterJob.LAST_ROWS))
          .containsExactly(Long.toString(evaluations / 2));
      Report report = job.report();
      assertThat(report.recordings()).isEqualTo(3);
      assertThat(report.warnings()).isEmpty();
      eachGuardedExpressionSaw(2 * NON_NULL_ROWS, report);
      assertThat(report.leftToSpark()).isEqualTo(1);

      assertThat(rowsInMetrics(job)).isEqualTo(evaluations);
      assertThat(job.metric("kernelRows")).hasSize(2).allMatch(rows -> rows > 0);
      assertThat(job.metric("bytesSaved")).hasSize(2).allMatch(bytes -> bytes > 0);
      assertThat(job.metric("mismatches")).containsExactly(0L, 0L);

      assertThat(warnings(driver.stderr())).isEmpty();
      assertThat(job.executorLogs())
          .hasSize(2)
          .allSatisfy(log -> assertThat(warnings(log)).isEmpty())
          .allSatisfy(log -> assertThat(log).containsOnlyOnce("Bellows answered "));
    }
  }

  @Test
  void onTheDriverAloneExecutorsRunTheGuardsWithoutIt() throws Exception {
    try (Application job = cluster().agentOnDriver().submit()) {
      Outcome driver = stopWithTheRightAnswers(job);

      assertThat(warnings(driver.stderr())).singleElement().asString().contains(NO_EXECUTOR_FLAG);
      assertThat(job.report().total().rows()).isZero();
      assertThat(driver.lines(ClusterJob.TABLE_LINE))
          .hasSize(GUARDED.size() + 1)
          .allMatch(line -> line.endsWith(" | null | false | 0 | 2"));
      assertThat(job.executorLogs()).hasSize(2).noneMatch(log -> log.contains("Bellows"));
    }
  }

  @Test
  void aKernelThatGoesWrongAfterItsFirstRowsFailsAWriteAndNoFileIsCommitted() throws Exception {
    try (Application job = cluster().faultyAgentOnBothSides().submit(WritingJob.class)) {
      Outcome driver = job.stop();

      assertThat(driver.lines(WritingJob.OUTCOME))
          .singleElement()
          .asString()
          .contains("spark.bellows.rlike.enabled=false");
      assertThat(driver.lines(ClusterJob.ANSWER))
          .as("with the kernel retired on each executor")
          .containsExactly("10000");
      Path table = driver.folder().resolve(WritingJob.TABLE);
      assertThat(table.toFile().list((folder, name) -> !name.equals("_temporary"))).isEmpty();
    }
  }

  @Test
  @Tag("slow")
  void onExecutorsAloneNoQueryCouldBeFailedSoRowsStayWithSpark() throws Exception {
    try (Application job = cluster().agentOnExecutors().submit()) {
      stopWithTheRightAnswers(job);

      assertThat(job.report().total().rows()).isZero();
    }
  }

  @Test
  @Tag("slow")
  void onExecutorsAloneOnlyTheirOwnCodeHasGuards() throws Exception {
    try (Application job = cluster().agentOnExecutors().conf(UPTIME).submit()) {
      stopWithTheRightAnswers(job);

      eachGuardedExpressionSaw(NON_NULL_ROWS, job.report());
      assertThat(job.executorLogs())
          .hasSize(2)
          .allSatisfy(
              log -> assertThat(warnings(log)).singleElement().asString().contains(NO_DRIVER_FLAG));
    }
  }

  @Test
  @Tag("slow")
  void aCopyOfTheJarAheadOnTheUsersClassPathChangesNothing() throws Exception {
    Cluster cluster =
        cluster()
            .agentOnDriver()
            .agentOnExecutors()
            .conf("spark.jars=" + Project.agentJar().toUri())
            .conf("spark.driver.userClassPathFirst=true")
            .conf("spark.executor.userClassPathFirst=true");
    try (Application job = cluster.submit()) {
      stopWithTheRightAnswers(job);

      eachGuardedExpressionSaw(2 * NON_NULL_ROWS, job.report());
    }
  }

  @Test
  @Tag("slow")
  void theJobOutlivesAnExecutorThatIsKilled() throws Exception {
    try (Application job =
        cluster().agentOnDriver().agentOnExecutors().killingAnExecutor().submit()) {
      Outcome driver = stopWithTheRightAnswers(job);

      assertThat(driver.stderr()).contains("Lost executor");
      assertThat(driver.lines(ClusterJob.TABLE_LINE)).hasSize(GUARDED.size() + 1);
      Report report = job.report();
      assertThat(report.skipped()).isEmpty();
      assertThat(report.mismatches()).isZero();
      assertThat(report.total().answeredRows()).isGreaterThan(NON_NULL_ROWS * GUARDED.size());
    }
  }

  @Test
  @Tag("slow")
  void aSessionsSettingsReachTheCodeThatExecutorsGenerate() throws Exception {
    Cluster cluster =
        cluster().agentOnExecutors().conf(UPTIME).conf(ClusterJob.LATE_SETTINGS + "=true");
    try (Application job = cluster.submit()) {
      stopWithTheRightAnswers(job);

      List<ExpressionSummary> expressions = job.report().expressions();
      assertThat(expressions).filteredOn(each -> each.function().equals("cast")).hasSize(1);
      // Only the driver's agent could tell that a constant is not row data.
      assertThat(expressions)
          .filteredOn(each -> each.expression().equals("rlike(stamp, '(hidden)')"))
          .singleElement()
          .satisfies(each -> assertThat(each.counts().stockRows()).isEqualTo(NON_NULL_ROWS));
    }
  }

  private static Cluster cluster() throws Exception {
    return new Cluster(Sparks.newest());
  }

  private static Outcome stopWithTheRightAnswers(Application job) throws Exception {
    Pattern sevenInside = Pattern.compile("\\d7\\d");
    String expected =
        "[%d,%d,%d,%d]"
            .formatted(
                count(id -> id % 7 == 0),
                ids().sum(),
                ids().map(ClusterIT::epochSecond).sum(),
                count(id -> sevenInside.matcher(Long.toString(id)).find()));
    Outcome driver = job.stop();
    assertThat(driver.lines(ClusterJob.ANSWER)).containsExactly(expected, expected);
    return driver;
  }

  private static void eachGuardedExpressionSaw(long rows, Report report) {
    assertThat(report.expressions())
        .filteredOn(expression -> !expression.leftToSpark())
        .allSatisfy(expression -> assertThat(expression.counts().rows()).isEqualTo(rows))
        .allSatisfy(expression -> assertThat(expression.counts().kernelRows()).isPositive())
        .extracting(ExpressionSummary::function)
        .containsExactlyInAnyOrderElementsOf(GUARDED);
    assertThat(report.mismatches()).isZero();
  }

  private static long rowsInMetrics(Application job) throws Exception {
    long rows = 0;
    for (String route : List.of("kernelRows", "memoRows", "stockRows")) {
      rows += job.metric(route).stream().mapToLong(Long::longValue).sum();
    }
    return rows;
  }

  private static List<String> warnings(String log) {
    return log.lines().filter(line -> line.matches("(WARN|ERROR) .*Bellows.*")).toList();
  }

  private static LongStream ids() {
    return LongStream.range(0, ClusterJob.ROWS).filter(id -> id % 10 != 0);
  }

  private static long count(LongPredicate condition) {
    return ids().filter(condition).count();
  }

  private static long epochSecond(long id) {
    return LocalDateTime.of(2024, 1, (int) (1 + id % 31), 0, 0, (int) (id % 60)).toEpochSecond(UTC);
  }
}
