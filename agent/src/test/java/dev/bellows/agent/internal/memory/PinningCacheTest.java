package dev.bellows.agent.internal.memory;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PinningCacheTest {
  private final PinningCache<String, String> cache = new PinningCache<>(10);

  @Test
  void pinnedValuesStayAndLeaveNoRoom() {
    Pin<String> first = cache.addAndPin("a", "A", 6, null);
    Pin<String> second = cache.addAndPin("a", "another A", 6, null);

    assertThat(second.value()).isEqualTo("A");
    assertThat(cache.addAndPin("b", "B", 5, null)).isNull();
    first.unpin();
    first.unpin();
    assertThat(cache.hasRoomFor(5, null)).isFalse();
    second.unpin();
    assertThat(cache.addAndPin("b", "B", 5, null).value()).isEqualTo("B");
    assertThat(cache.pin("a", null)).isNull();
  }

  @Test
  void aRunningQueryKeepsItsIdleValues() {
    cache.addAndPin("a", "A", 4, "first").unpin();
    Pin<String> inUse = cache.addAndPin("b", "B", 4, "first");

    assertThat(cache.addAndPin("c", "C", 4, "second")).isNull();
    inUse.unpin();
    assertThat(cache.addAndPin("c", "C", 4, "first")).as("between two of its tasks").isNull();
    assertThat(cache.addAndPin("c", "C", 4, "second")).isNotNull();
    assertThat(cache.contains("a")).isFalse();
  }

  @Test
  void theLongestIdleValueGoesFirstAndNoneForOneThatCannotFit() {
    cache.addAndPin("a", "A", 4, null).unpin();
    cache.addAndPin("b", "B", 4, null).unpin();
    cache.pin("a", null).unpin();

    assertThat(cache.addAndPin("huge", "H", 11, null)).isNull();
    cache.addAndPin("c", "C", 4, null).unpin();

    assertThat(cache.pin("b", null)).isNull();
    assertThat(cache.pin("a", null).value()).isEqualTo("A");
  }
}
