package dev.bellows.benchmarks.internal.timing;

import static dev.bellows.benchmarks.internal.timing.Side.BELLOWS;
import static dev.bellows.benchmarks.internal.timing.Side.COMET;
import static dev.bellows.benchmarks.internal.timing.Side.STOCK;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnsTest {
  private final List<Side> runs = new ArrayList<>();

  @ParameterizedTest
  @CsvSource({"1, 8", "1100, 5", "1900, 3", "60000, 3"})
  void aSlowAndAQuickSideAlternateAndRunEquallyOften(long stockMillis, int turns) {
    AtomicLong nanos = new AtomicLong();

    Turns.USUAL.take(
        List.of(STOCK, BELLOWS),
        side -> {
          nanos.addAndGet(Duration.ofMillis(side == STOCK ? stockMillis : 100).toNanos());
          return runs.add(side);
        },
        nanos::get);

    assertThat(runs)
        .isEqualTo(nCopies(turns, List.of(STOCK, BELLOWS)).stream().flatMap(List::stream).toList());
  }

  @Test
  void aSideThatFailsDropsOutAndTheOthersGoOn() {
    new Turns(2, 2, Duration.ZERO)
        .take(List.of(STOCK, COMET, BELLOWS), side -> runs.add(side) && side != COMET, () -> 0);

    assertThat(runs).containsExactly(STOCK, COMET, BELLOWS, STOCK, BELLOWS);
  }
}
