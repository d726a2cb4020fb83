package dev.bellows.agent.internal.runtime.varying;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.regex.set.RequiredTrigrams;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RepeatedSubjectTest {
  private static final RequiredTrigrams GECKO =
      RequiredTrigrams.of(new Condition.Finds("Gecko/\\d"), 0);

  private final RepeatedSubject subject = new RepeatedSubject();
  private final byte[] reusedBuffer = new byte[2000];

  @Test
  void aSubjectIsTurnedAwayOnceItHasMetEnoughRules() {
    assertThat(turnedAway("Heron/1", 20)).isEqualTo(13);
    assertThat(turnedAway("Stoat/1", 20)).isEqualTo(20);
  }

  @Test
  void aNewSubjectInTheSameBufferHasItsOwnTrigrams() {
    turnedAway("Heron/1", 20);

    assertThat(turnedAway("Gecko/1", 20)).isZero();
    assertThat(turnedAway("x".repeat(1500) + "Gecko/1", 20)).isZero();
    assertThat(turnedAway("", 20)).isEqualTo(20);
  }

  private long turnedAway(String text, int rules) {
    byte[] bytes = text.getBytes(UTF_8);
    System.arraycopy(bytes, 0, reusedBuffer, 3, bytes.length);
    return IntStream.range(0, rules)
        .filter(rule -> subject.lacks(GECKO, reusedBuffer, 3, 3 + bytes.length))
        .count();
  }
}
