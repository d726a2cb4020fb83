package dev.bellows.it.json;

import static org.assertj.core.api.Assertions.assertThat;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.it.Sparks;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds the JSON kernels against the expressions, the parser and the inference of each Spark
 * release. The properties {@code sweep.seed} and {@code sweep.scale} choose other rows, and more of
 * them.
 */
class JsonKernelsEqualSparkIT {
  private static final Duration LIMIT = Duration.ofHours(1);

  @ParameterizedTest
  @MethodSource(Sparks.EACH)
  void onEveryRowThatTheyAnswer(SparkHome spark) {
    String scale = System.getProperty("sweep.scale", "1");
    // C2 doubles the time of a short sweep. Only a longer one has it, and with it the Vector API.
    Outcome outcome =
        (scale.equals("1") ? SparkJvm.on(spark).quickStart() : SparkJvm.on(spark))
            .flags("-XX:+UseSerialGC", "-XX:MaxJavaStackTraceDepth=2")
            .flags("-Djdk.util.jar.enableMultiRelease=false")
            .classPath(Project.origin(Worker.class))
            .classPath(Project.origin(Verdict.class))
            .classPath(Project.origin(JavaDoubleParser.class))
            .start(Job.class, System.getProperty("sweep.seed", "1"), scale)
            .await(LIMIT)
            .succeeded();
    outcome.lines(Tally.SUMMARY).forEach(summary -> System.out.println(spark + ", " + summary));

    assertThat(outcome.lines(Tally.FAULT)).isEmpty();
    assertThat(outcome.lines(Tally.SUMMARY)).hasSize(12);
  }

  public static final class Job {
    public static void main(String[] args) {
      Dice dice = new Dice(Long.parseLong(args[0]));
      int scale = Integer.parseInt(args[1]);
      PathSweep.run(dice, 200 * scale);
      RecordSweep.run(dice, 60 * scale);
      InferenceSweep.run(dice, 60 * scale);
    }

    private Job() {}
  }
}
