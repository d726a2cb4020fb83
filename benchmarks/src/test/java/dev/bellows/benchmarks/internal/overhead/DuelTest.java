package dev.bellows.benchmarks.internal.overhead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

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
    Duel duel = Duel.decode(new Duel("A cast", 1200.4, 300, 0.25).encode()).orElseThrow();

    assertThat(duel.cellsWithChange()).containsExactly("1,200 ms", "300 ms", "-75.0%");
    assertThat(duel.cellsWithSpeedUp()).endsWith("4.0x");
    assertThat(Duel.decode("a line of Spark's")).isEmpty();
  }
}
