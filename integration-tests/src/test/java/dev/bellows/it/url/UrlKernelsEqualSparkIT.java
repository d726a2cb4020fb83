package dev.bellows.it.url;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Sparks;
import dev.bellows.it.Sweeps;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.SparkHome;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds the kernels of {@code parse_url}, {@code str_to_map} and {@code split_part} against the
 * expressions of each Spark release.
 */
class UrlKernelsEqualSparkIT {
  @ParameterizedTest
  @MethodSource(Sparks.EACH)
  void onEveryRowThatTheyAnswer(SparkHome spark) {
    Outcome outcome = Sweeps.run(spark, Job.class);

    assertThat(outcome.lines(Tally.FAULT)).isEmpty();
    assertThat(outcome.lines(Tally.SUMMARY)).hasSize(8);
  }

  public static final class Job {
    public static void main(String[] args) {
      Dice dice = new Dice(Long.parseLong(args[0]));
      int scale = Integer.parseInt(args[1]);
      UrlSweep.run(dice, 3_000 * scale);
      DelimitedSweep.splitPart(dice, 300 * scale);
      DelimitedSweep.maps(dice, 200 * scale);
    }

    private Job() {}
  }
}
