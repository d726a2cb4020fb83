package dev.bellows.it.agent;

import static dev.bellows.it.agent.RoutingJob.ROWS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.SparkJvm;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import jdk.jfr.consumer.RecordedEvent;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@link RoutingJob} under a recording that the JVM's own flag starts. */
class RoutingIT {
  private static Results results;

  @BeforeAll
  static void run() {
    results =
        new Results(
            SparkJvm.on(Sparks.newest())
                .quickStart()
                .withAgent()
                .flags("-XX:StartFlightRecording=filename=bellows.jfr", "-Dbellows.sampel=5")
                .run(RoutingJob.class));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "default",
        "default again",
        "words",
        "cast off",
        "misspelt",
        "bad value",
        "session wins"
      })
  void byDefaultAKernelIsBuiltInTheBackgroundAndThenAnswersAllButASample(String name) {
    assertThat(results.get(name)).isEqualTo("[[" + ROWS / 10 + "]]");
    assertThat(results.rows(name + "|7$")).isEqualTo(2 * ROWS);
    assertThat(results.total("sampledRows", name + "|7$")).isBetween(2L, 200L);
    assertThat(results.total("kernelRows", name + "|7$")).isGreaterThan(ROWS - 200L);
    assertThat(results.events("Reroute", name + "|7$")).isEmpty();
  }

  @Test
  void aSmallJobBuildsNoKernel() {
    assertThat(results.get("small")).isEqualTo("[[20]]");
    assertThat(results.total("stockRows", "small|7$")).isEqualTo(200);
    assertThat(results.events("Verdict", "small|7$"))
        .extracting(event -> event.getString("engine"))
        .containsExactly("none");
  }

  @ParameterizedTest
  @ValueSource(strings = {"off", "rlike off", "property off"})
  void aDisabledFunctionGetsNoGuard(String name) {
    assertThat(results.get(name)).isEqualTo("[[" + ROWS / 10 + "]]");
    assertThat(results.events("Savings", name + "|7$")).isEmpty();
  }

  @Test
  void sampleSetsTheShareOfRowsThatAreChecked() {
    assertThat(results.total("kernelRows", "unsampled|7$")).isEqualTo(ROWS);
    assertThat(results.total("kernelRows", "unsampled in tasks|7$")).isEqualTo(ROWS);
    assertThat(results.total("sampledRows", "tenth|7$")).isBetween(ROWS / 12L, ROWS / 8L);
  }

  @Test
  void savingsAreMeasuredOrElseUnknown() {
    assertThat(last("default|7$").getLong("bytesSavedPerRow")).isBetween(100L, 1000L);
    assertThat(last("default|7$").getLong("nanosSaved")).isEqualTo(Long.MIN_VALUE);
    assertThat(last("unsampled|7$").getLong("bytesSavedPerRow")).isEqualTo(Long.MIN_VALUE);
  }

  @Test
  void shadowChecksEveryRowAndMeasuresTime() {
    assertThat(results.total("sampledRows", "shadow|7$")).isEqualTo(ROWS);
    assertThat(results.total("stockRows", "shadow|7$")).isEqualTo(ROWS);
    assertThat(last("shadow|7$").getLong("nanosSavedPerRow")).isNotEqualTo(Long.MIN_VALUE);
  }

  @Test
  void eachFaultySettingGetsOneWarningWithTheNearestValidOne() {
    assertThat(results.log())
        .filteredOn(line -> line.contains("ignores"))
        .satisfiesExactly(
            line -> assertThat(line).contains("bellows.sampel", "mean bellows.sample?"),
            line -> assertThat(line).contains("bellows.enabeld", "mean spark.bellows.enabled?"),
            line -> assertThat(line).contains("enabled=flase", "mean false?"));
  }

  @Test
  void theMemoAnswersRepeatedValuesOfEachFunctionExactly() {
    assertThat(results.get("memo")).startsWith("[[").isEqualTo(results.get("memo stock"));
    for (String pattern : List.of("memo|7 v", "memo|t (.*) ", "memo|v", "memo| ", "memo|1")) {
      assertThat(results.total("memoRows", pattern)).as(pattern).isGreaterThan(ROWS / 4);
      assertThat(results.rows(pattern)).isEqualTo(ROWS);
    }
  }

  @Test
  void aUdfThatWritesToItsBytesChangesNoLaterRow() {
    assertThat(results.get("scribbled")).isEqualTo("[[%1$d,%1$d]]".formatted((int) 'a'));
    assertThat(results.total("memoRows", "scribbled|v[01]")).isPositive();
    assertThat(results.total("memoRows", "scribbled")).isPositive();
  }

  @Test
  void theMemoStaysOffForDistinctValuesAndWithoutAdaptive() {
    Predicate<RecordedEvent> fixed = event -> event.getString("pattern").startsWith("fixed");
    assertThat(results.total("memoRows", "default|7$")).isZero();
    assertThat(results.total("memoRows", fixed)).isZero();
    assertThat(results.get("fixed")).isEqualTo(results.get("memo"));
  }

  @Test
  void samplingSkipsRowsOnWhichSparksMatcherBlowsUp() {
    assertThat(results.get("exponential")).isEqualTo("[[0]]");
    assertThat(results.get("deep")).isEqualTo("[[5]]");
    assertThat(results.total("sampledRows", "^(a+)+?$")).isZero();
    assertThat(results.total("sampledRows", "^(a|b)*!")).isZero();
  }

  @Test
  void wideProjectionsAndLongCasesCompileToMethodsNoLargerThanSparks() {
    for (int width : RoutingJob.WIDTHS) {
      List<String> row =
          IntStream.range(0, width)
              .mapToObj(i -> i % 2 == 0 ? String.valueOf(i == 68) : "2068-01-01")
              .toList();
      assertThat(results.get("projection " + width)).isEqualTo("[[" + String.join(",", row) + "]]");
      assertThat(results.get("case " + width)).isEqualTo("[[" + width * (width - 1) / 2 + "]]");
    }
    assertThat(Integer.parseInt(results.get("size")))
        .isLessThanOrEqualTo(Integer.parseInt(results.get("stock size")));
    assertThat(results.rows("^2299-")).isPositive();
  }

  private static RecordedEvent last(String pattern) {
    List<RecordedEvent> events = results.events("Savings", pattern);
    return events.get(events.size() - 1);
  }
}
