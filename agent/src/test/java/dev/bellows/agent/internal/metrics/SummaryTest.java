package dev.bellows.agent.internal.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.jfr.internal.totals.Saving;
import dev.bellows.jfr.internal.totals.Totals;
import org.junit.jupiter.api.Test;

class SummaryTest {
  @Test
  void givesRowsSavingsAndMismatches() {
    assertThat(
            Summary.of(
                new Totals(
                    9000, 900, 100, 40, 0, 1, Saving.of(2_500_000, 1, 1), Saving.of(0, 1, 1)),
                0))
        .isEqualTo(
            "Bellows answered 9,900 of 10,000 rows in this JVM. It saved up to 2.5 MB of"
                + " allocation. It checked 40 rows against Spark and found 1 mismatch.");
  }

  @Test
  void claimsNoSavingsThatWereNotMeasuredOrNotMade() {
    assertThat(
            Summary.of(new Totals(9000, 0, 0, 0, 0, 0, Saving.of(0, 1, 1), Saving.of(0, 1, 1)), 0))
        .doesNotContain("sav");
    assertThat(
            Summary.of(
                new Totals(0, 0, 100, 100, 0, 0, Saving.of(5000, 1, 1), Saving.of(7000, 1, 1)), 0))
        .contains("Shadow mode puts its savings at 7.0 us and up to 5.0 kB")
        .doesNotContain("It saved");
  }

  @Test
  void aDriverWithoutRowsStillCountsItsRefusals() {
    assertThat(Summary.of(new Totals(0, 0, 0, 0, 0, 0, Saving.of(0, 1, 1), Saving.of(0, 1, 1)), 2))
        .isEqualTo("Bellows saw no rows in this JVM. Not admitted: 2 expressions; see EXPLAIN.");
  }
}
