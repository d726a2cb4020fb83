package dev.bellows.it.number;

import static org.assertj.core.api.Assertions.assertThat;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.it.Sparks;
import dev.bellows.kernels.internal.number.NumberKernels;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds the number kernels against the {@code Cast} of each Spark release. The property {@code
 * sweep.seed} chooses other rows, {@code sweep.scale} multiplies the mutated ones, and {@code
 * sweep.rows} is the count of well-formed doubles, and of decimals.
 */
class NumbersEqualSparkIT {
  private static final Duration LIMIT = Duration.ofHours(1);

  @ParameterizedTest
  @MethodSource(Sparks.EACH)
  void onMutatedRows(SparkHome spark) {
    assertThat(summaries(spark, MutatedRowsJob.class, System.getProperty("sweep.scale", "1")))
        .hasSameSizeAs(NumberType.values());
  }

  @ParameterizedTest
  @MethodSource(Sparks.EACH)
  void onWellFormedRows(SparkHome spark) {
    String rows = System.getProperty("sweep.rows", "200000");

    assertThat(summaries(spark, WellFormedRowsJob.class, rows))
        .hasSameSizeAs(WellFormedRowsJob.TYPES);
  }

  /** Runs a job, which must find no fault, on the library's classes that the agent's jar holds. */
  private static List<String> summaries(SparkHome spark, Class<?> job, String size) {
    Outcome outcome =
        SparkJvm.on(spark)
            .flags("-XX:+UseSerialGC", "-XX:MaxJavaStackTraceDepth=2")
            .flags("-Djdk.util.jar.enableMultiRelease=false")
            .classPath(Project.origin(NumberKernels.class))
            .classPath(Project.origin(Verdict.class))
            .classPath(Project.origin(JavaDoubleParser.class))
            .start(job, System.getProperty("sweep.seed", "1"), size)
            .await(LIMIT)
            .succeeded();
    List<String> summaries = outcome.lines(Tally.SUMMARY);
    summaries.forEach(summary -> System.out.println(spark + ", " + summary));

    assertThat(outcome.lines(Tally.FAULT)).isEmpty();
    return summaries;
  }
}
