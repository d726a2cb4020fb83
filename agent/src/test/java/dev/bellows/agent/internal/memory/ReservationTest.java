package dev.bellows.agent.internal.memory;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReservationTest {
  @Test
  void whatOnlySavesTimeLeavesHalfOfTheBudgetToRows() {
    Budget budget = new Budget(100);
    Reservation cache = new Reservation(budget);

    assertThat(cache.takeSpare(50)).isTrue();
    assertThat(cache.takeSpare(1)).isFalse();
    assertThat(new Reservation(budget).take(50)).isTrue();
  }
}
