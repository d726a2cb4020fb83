package dev.bellows.agent.internal.runtime.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.Test;

/** Spark takes a microsecond on each sampled row, and a sample comes each millisecond. */
class SpeedComparisonTest {
  private static final long STOCK_NANOS = 1000;

  private long now;
  private final SpeedComparison speeds = new SpeedComparison(() -> now);

  @Test
  void aKernelThatStaysSlowerLoses() {
    assertThat(loses(sample -> 2000)).isTrue();
  }

  @Test
  void aKernelThatIsMuchSlowerOnAThirdOfTheRowsLoses() {
    assertThat(loses(sample -> sample % 3 == 0 ? 50_000 : 100)).isTrue();
  }

  @Test
  void warmUpIsForgiven() {
    assertThat(loses(sample -> sample < 1000 ? 100_000 : 100)).isFalse();
  }

  @Test
  void pausesAreForgiven() {
    assertThat(loses(sample -> sample % 10 == 0 ? 500_000_000 : 100)).isFalse();
  }

  @Test
  void aPassingDeoptimizationIsForgiven() {
    assertThat(loses(sample -> sample / 100 == 20 ? 100_000 : 100)).isFalse();
  }

  @Test
  void aTieIsNoLoss() {
    assertThat(loses(sample -> STOCK_NANOS + sample % 100)).isFalse();
  }

  @Test
  void aKernelThatHasWonIsTriedAgainLater() {
    assertThat(loses(sample -> sample < 1500 ? 10 : 2000)).isFalse();
    assertThat(loses(sample -> 2000)).isTrue();
  }

  private boolean loses(IntToLongFunction kernelNanos) {
    for (int sample = 0; sample < 5000; sample++) {
      now += 1_000_000;
      speeds.countKernelRows(4096);
      if (speeds.showsSlowerKernel(kernelNanos.applyAsLong(sample), STOCK_NANOS)) {
        return true;
      }
    }
    return false;
  }
}
