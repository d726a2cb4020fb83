package dev.bellows.agent.internal.runtime.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DemandTest {
  @ParameterizedTest
  @CsvSource({"10, 4096", "600, 2048", "8000, 256", "100000, 256"})
  void aLongerPatternEarnsItsKernelSooner(int patternLength, int expectedRows) {
    Demand demand = new Demand();
    int rows = 0;

    while (demand.add(1, patternLength, 32, false) < Demand.ENOUGH_BYTES) {
      rows++;
    }

    assertThat(rows).isEqualTo(expectedRows);
  }
}
