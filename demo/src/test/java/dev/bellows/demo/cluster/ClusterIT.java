package dev.bellows.demo.cluster;

import static java.time.ZoneOffset.UTC;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.demo.Sparks;
import dev.bellows.demo.internal.launch.Outcome;
import dev.bellows.demo.internal.launch.Project;
import dev.bellows.jfr.internal.report.ExpressionSummary;
import dev.bellows.jfr.internal.report.Report;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Wherever the agent is and is not, a job on three JVMs gives the answers that plain Java does. */
class ClusterIT {
  private static final long NON_NULL_ROWS = ids().count();
  private static final List<String> GUARDED = List.of("rlike", "regexp_extract", "cast");
  private static final String NO_EXECUTOR_FLAG = "spark.executor.extraJavaOptions";
  private static final String NO_DRIVER_FLAG = "spark.driver.extraJavaOptions";

  @Test
  void onBothSidesEveryRowIsCountedInRecordingsMetricsAndLogs() throws Exception {
    long evaluations = 2 * NON_NULL_ROWS * GUARDED.size();
    try (Application job = cluster().agentOnDriver().agentOnExecutors().submit()) {
      Application.await(Duration.ofSeconds(20), () -> rowsInMetrics(job) == evaluations);
      Outcome driver = stopWithTheRightAnswers(job);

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
      assertThat(job.report().total().rows().total()).isZero();
      assertThat(job.executorLogs()).hasSize(2).noneMatch(log -> log.contains("Bellows"));
    }
  }

  @Test
  @Tag("slow")
  void onExecutorsAloneOnlyTheirOwnCodeHasGuards() throws Exception {
    try (Application job = cluster().agentOnExecutors().submit()) {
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
      Report report = job.report();
      assertThat(report.skipped()).isEmpty();
      assertThat(report.mismatches()).isZero();
      assertThat(report.total().rows().accelerated()).isGreaterThan(NON_NULL_ROWS * GUARDED.size());
    }
  }

  @Test
  @Tag("slow")
  void aSessionsSettingsReachTheCodeThatExecutorsGenerate() throws Exception {
    Cluster cluster = cluster().agentOnExecutors().conf(ClusterJob.LATE_SETTINGS + "=true");
    try (Application job = cluster.submit()) {
      stopWithTheRightAnswers(job);

      List<ExpressionSummary> expressions = job.report().expressions();
      assertThat(expressions).filteredOn(each -> each.function().equals("cast")).hasSize(1);
      assertThat(expressions)
          .filteredOn(each -> each.pattern().equals("ok$"))
          .singleElement()
          .satisfies(each -> assertThat(each.tally().rows().stock()).isEqualTo(NON_NULL_ROWS));
    }
  }

  private static Cluster cluster() throws Exception {
    return new Cluster(Sparks.newest());
  }

  private static Outcome stopWithTheRightAnswers(Application job) throws Exception {
    Pattern doubledDigit = Pattern.compile("(\\d)\\1");
    String expected =
        "[%d,%d,%d,%d]"
            .formatted(
                count(id -> id % 7 == 0),
                ids().sum(),
                ids().map(ClusterIT::epochSecond).sum(),
                count(id -> doubledDigit.matcher(Long.toString(id)).find()));
    Outcome driver = job.stop();
    assertThat(driver.lines(ClusterJob.ANSWER)).containsExactly(expected, expected);
    return driver;
  }

  private static void eachGuardedExpressionSaw(long rows, Report report) {
    assertThat(report.expressions())
        .filteredOn(expression -> !expression.leftToSpark())
        .allSatisfy(expression -> assertThat(expression.tally().rows().total()).isEqualTo(rows))
        .allSatisfy(expression -> assertThat(expression.tally().rows().kernel()).isPositive())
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
