package dev.bellows.it.timestamp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Sparks;
import dev.bellows.it.Sweeps;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.SparkHome;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the printers against the expressions of each Spark release. */
class PrintersEqualSparkIT {
  @ParameterizedTest
  @MethodSource(Sparks.EACH)
  void onEveryRowThatTheyAnswer(SparkHome spark) {
    Outcome outcome = Sweeps.run(spark, Job.class);

    assertThat(outcome.lines(Tally.FAULT)).isEmpty();
    assertThat(outcome.lines(Tally.SUMMARY)).hasSize(3);
  }

  public static final class Job {
    public static void main(String[] args) {
      PrintSweep sweep = new PrintSweep(new Dice(Long.parseLong(args[0])));
      int scale = Integer.parseInt(args[1]);
      sweep.formats(3_000 * scale);
      sweep.casts(300 * scale);
      sweep.transitions(60 * scale);
    }

    private Job() {}
  }
}
