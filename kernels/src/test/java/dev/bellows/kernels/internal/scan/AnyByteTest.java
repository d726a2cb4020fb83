package dev.bellows.kernels.internal.scan;

import static dev.bellows.kernels.internal.scan.BlockScanner.BLOCK_BYTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Simd;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AnyByteTest {
  @ParameterizedTest
  @EnumSource(names = {"WORDS", "VECTOR"})
  void findsAndMarksWhatAPlainLoopDoes(Simd simd) {
    Random random = new Random(1);
    for (int round = 0; round < 1_200; round++) {
      byte[] sought = {pick(random), pick(random), pick(random)};
      AnyByte needle = new AnyByte(sought[0], sought[1], sought[2]);
      BlockScanner scanner = (BlockScanner) new ScannerChoice(needle, simd).next();
      assertThat(scanner.getClass() == needle.onWords().getClass()).isEqualTo(simd == Simd.WORDS);

      byte[] bytes = randomBytes(random, round % 200, sought);
      BitSet hits = new BitSet();
      for (int at = 0; at < bytes.length; at++) {
        hits.set(at, bytes[at] == sought[0] || bytes[at] == sought[1] || bytes[at] == sought[2]);
      }
      for (int from = 0; from <= bytes.length; from++) {
        int to = random.nextBoolean() ? bytes.length : random.nextInt(from, bytes.length + 1);
        int first = hits.get(from, to).nextSetBit(0);
        assertThat(scanner.find(bytes, from, to))
            .isEqualTo(first < 0 ? Scanner.NONE : from + first);
        if (from < to) {
          assertThat(BitSet.valueOf(new long[] {scanner.mark(bytes, from, to)}))
              .isEqualTo(hits.get(from, Math.min(to, from + BLOCK_BYTES)));
        }
      }
      // So it is asked about an empty buffer of Hadoop's.
      assertThat(scanner.find(bytes, 0, -1)).isEqualTo(Scanner.NONE);
    }
  }

  /** NUL is also what a word is padded with. */
  private static byte pick(Random random) {
    return (byte) (random.nextInt(6) == 0 ? 0 : random.nextInt(0x80));
  }

  /** From only hits to hardly any, among bytes that are one bit away from them. */
  private static byte[] randomBytes(Random random, int length, byte[] sought) {
    int rarity = 1 << random.nextInt(8);
    byte[] bytes = new byte[length];
    for (int at = 0; at < length; at++) {
      int flip = random.nextInt(rarity) == 0 ? 0 : 1 << random.nextInt(Byte.SIZE);
      bytes[at] = (byte) (sought[random.nextInt(sought.length)] ^ flip);
    }
    return bytes;
  }
}
