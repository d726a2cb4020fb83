package dev.bellows.agent.internal.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.runtime.counts.JvmCounts;
import org.junit.jupiter.api.Test;

class SummaryTest {
  @Test
  void givesRowsSavingsAndMismatches() {
    assertThat(Summary.of(new JvmCounts.Snapshot(9000, 900, 100, 40, 2_500_000, 0, 1, 0)))
        .isEqualTo(
            "Bellows answered 9,900 of 10,000 rows in this JVM. It saved up to 2.5 MB of"
                + " allocation. It checked 40 rows against Spark and found 1 mismatch.");
  }

  @Test
  void claimsNoSavingsThatWereNotMeasuredOrNotMade() {
    assertThat(Summary.of(new JvmCounts.Snapshot(9000, 0, 0, 0, 0, 0, 0, 0))).doesNotContain("sav");
    assertThat(Summary.of(new JvmCounts.Snapshot(0, 0, 100, 100, 5000, 7000, 0, 0)))
        .contains("Shadow mode puts its savings at 7.0 us and up to 5.0 kB")
        .doesNotContain("It saved");
  }

  @Test
  void aDriverWithoutRowsStillCountsItsRefusals() {
    assertThat(Summary.of(new JvmCounts.Snapshot(0, 0, 0, 0, 0, 0, 0, 2)))
        .isEqualTo("Bellows saw no rows in this JVM. Not admitted: 2 expressions; see EXPLAIN.");
  }
}
