package dev.bellows.kernels.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Row;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class Utf8Test {
  /** Each byte at which a rule of UTF-8 changes. */
  private static final byte[] EDGES =
      HexFormat.of().parseHex("417f808f909fa0bdbfc0c1c2dfe0e1edeff0f1f4f5ff");

  @Test
  void decodesEverySequenceOfEdgeBytesAsJavaDoes() {
    for (int length = 1, count = EDGES.length; length <= 4; length++, count *= EDGES.length) {
      for (int number = 0; number < count; number++) {
        byte[] bytes = new byte[length];
        for (int i = 0, rest = number; i < length; i++, rest /= EDGES.length) {
          bytes[i] = EDGES[rest % EDGES.length];
        }
        String expected = new String(bytes, UTF_8);
        assertThat(decode(bytes)).isEqualTo(expected);
        assertThat(Utf8.classify(bytes, 0, length) != Utf8.INVALID)
            .isEqualTo(Arrays.equals(bytes, expected.getBytes(UTF_8)));
      }
    }
  }

  @Test
  void decodesEveryCharacter() {
    StringBuilder all = new StringBuilder();
    IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
        .filter(codePoint -> Character.getType(codePoint) != Character.SURROGATE)
        .forEach(all::appendCodePoint);
    byte[] bytes = all.toString().getBytes(UTF_8);
    assertThat(decode(bytes).contentEquals(all)).isTrue();
    assertThat(Utf8.classify(bytes, 0, bytes.length)).isEqualTo(Utf8.SUPPLEMENTARY);
  }

  /** Words of such text have a check of their own, which hands its state to the next word. */
  @Test
  void classifiesDamagedTextOfTwoByteCharactersAsJavaDoes() {
    List<String> characters = List.of("a", " ", "я", "я", "\u0080", "\u07ff", "接", "😀");
    Random random = new Random(1);
    int[] counts = new int[Utf8.INVALID + 1];
    for (int round = 0; round < 40_000; round++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(24), 0, characters.size() - random.nextInt(3))
          .forEach(index -> text.append(characters.get(index)));
      byte[] bytes = text.toString().getBytes(UTF_8);
      for (int left = random.nextInt(3); left > 0 && bytes.length > 0; left--) {
        bytes[random.nextInt(bytes.length)] = EDGES[random.nextInt(EDGES.length)];
      }
      Row row =
          Row.of(bytes)
              .padded(random.nextInt(9), random.nextInt(9), EDGES[random.nextInt(EDGES.length)]);
      int expected = contentOf(row);
      counts[expected]++;
      assertThat(Utf8.classify(row.bytes(), row.from(), row.to()))
          .withFailMessage(row::toString)
          .isEqualTo(expected);
    }
    assertThat(IntStream.of(counts).min().orElseThrow()).isGreaterThan(1_000);
  }

  private static int contentOf(Row row) {
    String text = row.text();
    if (!Arrays.equals(row.copy(), text.getBytes(UTF_8))) {
      return Utf8.INVALID;
    }
    int highest = text.codePoints().max().orElse(0);
    return highest < 0x80 ? Utf8.ASCII : highest <= 0xFFFF ? Utf8.BASIC : Utf8.SUPPLEMENTARY;
  }

  private static String decode(byte[] bytes) {
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < bytes.length; ) {
      int decoded = Utf8.decode(bytes, at, bytes.length);
      text.appendCodePoint(Utf8.codePoint(decoded));
      at += Utf8.length(decoded);
    }
    return text.toString();
  }
}
