package dev.bellows.benchmarks.internal.overhead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DuelTest {
  @Test
  void anotherAnswerEndsTheDuel() {
    assertThatIllegalStateException()
        .isThrownBy(() -> Duel.of("A cast", 0, 1, with -> with ? 2 : 1))
        .withMessage("A cast answered 1 and 2");
  }

  @Test
  void aLineBecomesCells() {
    Duel duel =
        Duel.decode(new Duel("A cast", 1200.4, 300, new Change(0.2, 0.25, 0.3)).encode())
            .orElseThrow();

    assertThat(duel.cellsWithChange()).containsExactly("1,200 ms", "300 ms", "-75% (-80% to -70%)");
    assertThat(duel.cellsWithSpeedUp()).endsWith("4.0x");
    assertThat(Duel.decode("a line of Spark's")).isEmpty();
  }

  @Test
  void noiseIsNoResult() {
    assertThat(Change.of(new double[] {1.06, 0.97, 1.05, 1.09, 1.04, 1.05}).text())
        .isEqualTo("none found (-3% to +9%)");
    assertThat(Change.of(new double[] {1.07, 1.06}).text()).isEqualTo("too few rounds");
  }

  /** Tables of the sign test give the 14th and the 28th of 41 values. */
  @Test
  void manyRoundsNarrowTheRange() {
    assertThat(Change.of(IntStream.rangeClosed(1, 41).asDoubleStream().toArray()))
        .isEqualTo(new Change(14, 21, 28));
  }
}
