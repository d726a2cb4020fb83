package dev.bellows.demo.internal;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  @Test
  void oneOtherAnswerInOneRoundIsADisagreement() {
    List<Query> queries = List.of(new Query("first", ""), new Query("second", ""));
    List<Measurement> stock = nCopies(2 * Workload.ROUNDS, new Measurement(1, 1, "right"));
    List<Measurement> bellows = new ArrayList<>(stock);
    assertThat(new Comparison(queries, 1, stock, bellows).disagreements()).isEmpty();

    bellows.set(3, new Measurement(1, 1, "wrong"));

    assertThat(new Comparison(queries, 1, stock, bellows).disagreements())
        .containsExactly("second");
  }
}
