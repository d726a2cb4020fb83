package dev.bellows.benchmarks.internal.timing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ResultsTest {
  private static final Work WORK = new Work("mask", List.of());

  private final Results results = new Results();

  @Test
  void eachFigureIsTheBestOfAllRounds() {
    results.add(Side.STOCK, new Run.Answered("mask", true, 900, 50, 7, "[1]"));
    results.add(Side.STOCK, new Run.Answered("mask", false, 100, 20, 9, "[1]"));
    results.add(Side.STOCK, new Run.Answered("mask", true, 700, 60, 8, "[1]"));

    Timing timing = results.timing(Side.STOCK, WORK);
    assertThat(
            List.of(timing.firstNanos(), timing.wallNanos(), timing.warmMillis(), timing.bytes()))
        .containsExactly(700.0, 100.0, 20.0, 7.0);
    assertThat(results.problems()).isEmpty();
  }

  @Test
  void anotherAnswerFromBellowsIsAProblem() {
    answer(Side.STOCK, "[1]");
    answer(Side.BELLOWS, "[2]");

    assertThat(results.problems())
        .containsExactly("mask: Bellows answers [2], but stock Spark [1]");
    assertThat(results.cells(WORK, Timing::warmMillis)).containsExactly("5", "5 differs");
  }

  @Test
  void oneWrongRunAmongRightOnesIsAProblem() {
    answer(Side.STOCK, "[1]");
    answer(Side.BELLOWS, "[2]");
    answer(Side.BELLOWS, "[1]");

    assertThat(results.problems())
        .containsExactly("mask: Bellows answers [1] and [2], but stock Spark [1]");
  }

  @Test
  void aFailureAndAMismatchAreProblems() {
    answer(Side.STOCK, "[1]");
    results.add(Side.BELLOWS, new Run.Failed("mask", "an error"));
    results.addMismatch("rlike a+");

    assertThat(results.problems())
        .containsExactly(
            "mask: Bellows fails with an error", "the agent recorded a mismatch in rlike a+");
  }

  @Test
  void cometIsOnlyMarked() {
    answer(Side.STOCK, "[1]");
    answer(Side.COMET_NATIVE, "[2]");
    results.add(Side.COMET, new Run.Failed("mask", "an error"));

    assertThat(results.problems()).isEmpty();
    assertThat(results.cells(WORK, Timing::warmMillis)).containsExactly("5", "fails", "5 differs");
  }

  @Test
  void aRunSurvivesItsLine() {
    Run run = new Run.Answered("scan of a.b", true, 1, 2, 3, "[[4]]");

    assertThat(Run.decode(run.encode())).isEqualTo(run);
    assertThat(Run.decode(new Run.Failed("mask", "a\tb").encode()))
        .isEqualTo(new Run.Failed("mask", "a b"));
  }

  @Test
  void duckDbAndTheFloorMayAnswerOtherwise() {
    answer(Side.STOCK, "[1]");
    answer(Side.DUCKDB, "2");
    answer(Side.FLOOR, "[3]");

    assertThat(results.problems()).isEmpty();
    assertThat(results.cells(WORK, Timing::warmMillis)).containsExactly("5", "5");
  }

  @Test
  void aFloorThatFailsIsAProblem() {
    results.add(Side.FLOOR, new Run.Failed("mask", "an error"));

    assertThat(results.problems()).containsExactly("mask: Floor fails with an error");
  }

  private void answer(Side side, String answer) {
    results.add(side, new Run.Answered("mask", true, 1, 5, 1, answer));
  }
}
