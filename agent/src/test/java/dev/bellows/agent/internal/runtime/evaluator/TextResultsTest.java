package dev.bellows.agent.internal.runtime.evaluator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.apache.spark.unsafe.types.UTF8String;
import org.junit.jupiter.api.Test;

class TextResultsTest {
  private final byte[] scratch = "abcd".getBytes(UTF_8);

  @Test
  void onlyALentStringPointsIntoItsSource() {
    assertThat(TextResults.LENT.string(scratch, 1, 4).getBaseObject()).isSameAs(scratch);
    assertThat(TextResults.OWNED.string(scratch, 1, 4).getBaseObject()).isNotSameAs(scratch);
  }

  @Test
  void sparksCloneOfALentStringOutlastsItsSource() {
    UTF8String whole = TextResults.LENT.string(scratch, 0, 4).clone();
    UTF8String part = TextResults.LENT.string(scratch, 0, 3).clone();
    Arrays.fill(scratch, (byte) 'x');

    assertThat(whole).hasToString("abcd");
    assertThat(part).hasToString("abc");
  }
}
