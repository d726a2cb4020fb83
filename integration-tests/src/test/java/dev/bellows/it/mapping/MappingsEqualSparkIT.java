package dev.bellows.it.mapping;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.it.Modes;
import dev.bellows.it.Sparks;
import dev.bellows.it.agent.Results;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds {@code lower}, {@code upper}, {@code initcap} and {@code translate} against each Spark
 * release. The property {@code sweep.seed} chooses other random rows. A {@code sweep.scale} above 1
 * multiplies them, and puts every code point into every context.
 */
class MappingsEqualSparkIT {
  private static final int SWEEPS_OF_A_CALL = 3;

  @ParameterizedTest
  @MethodSource(Sparks.EACH)
  void onEveryScript(SparkHome spark) {
    sweep(spark, SparkJvm.on(spark).quickStart(), false);
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource(Sparks.EACH)
  void onEveryCodePoint(SparkHome spark) {
    sweep(spark, SparkJvm.on(spark).flags("-XX:+UseSerialGC"), true);
  }

  private static void sweep(SparkHome spark, SparkJvm jvm, boolean allCodePoints) {
    Outcome outcome =
        jvm.classPath(Project.origin(Worker.class))
            .classPath(Project.origin(Verdict.class))
            .classPath(Project.agentJar())
            .run(
                SweepJob.class,
                System.getProperty("sweep.seed", "1"),
                System.getProperty("sweep.scale", "1"),
                String.valueOf(allCodePoints));
    int calls = spark.major() >= 4 ? 7 : 4;

    assertThat(outcome.lines(Call.FAULT)).isEmpty();
    assertThat(outcome.lines(Call.SUMMARY))
        .hasSize(SweepJob.LANGUAGES.size() * calls * SWEEPS_OF_A_CALL);
  }

  @ParameterizedTest
  @MethodSource(Sparks.EACH)
  void inQueries(SparkHome spark) {
    Results results =
        new Results(
            SparkJvm.on(spark)
                .quickStart()
                .withAgent()
                .flags("-Dbellows.adaptive=false", "-Dbellows.sample=0")
                .run(QueriesJob.class));

    Map<String, String> expected = new HashMap<>(Map.of("Turkish", sameWithKernels(3)));
    for (String mode : Modes.ALL) {
      expected.put(mode, sameWithKernels(5));
      expected.put(mode + " expands", "false");
      if (spark.major() >= 4) {
        expected.put(mode + " with ICU", sameWithKernels(5));
        // Only ICU makes "Ss" of a sharp s, which shows that the setting took effect.
        expected.put(mode + " with ICU expands", "true");
        expected.put("collated", sameWithKernels(0));
      }
    }
    assertThat(results.all()).containsExactlyInAnyOrderEntriesOf(expected);
  }

  private static String sameWithKernels(int calls) {
    return "same, " + calls * QueriesJob.ORDINARY.size() + " by kernels";
  }
}
