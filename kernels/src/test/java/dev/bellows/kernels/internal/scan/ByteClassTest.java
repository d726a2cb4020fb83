package dev.bellows.kernels.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import java.util.BitSet;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ByteClassTest {
  /** Where ranges tend to go wrong: at the ends of ASCII, and around the letters. */
  private static final int[] EDGES = {0, 1, '?', '@', 'A', 'Z', '[', '_', '`', 'a', 'z', '{', 0x7F};

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          \\w           ; true
          \\W           ; true
          \\s           ; true
          [\\s\\S]      ; true
          [^\\s\\S]     ; true
          [\\x80-\\xff] ; true
          [ace]         ; true
          [^ace]        ; true
          [aceg]        ; false
          [a\\x80]      ; false
          """)
  void aSetQualifiesWithThreeRangesAndAllOrNothingOutsideAscii(String regex, boolean qualifies) {
    Pattern pattern = Pattern.compile(regex);
    ByteSet set =
        IntStream.range(0, 256)
            .filter(value -> pattern.matcher(Character.toString(value)).matches())
            .mapToObj(ByteSet::of)
            .reduce(ByteSet.NONE, ByteSet::union);

    assertThat(ByteClass.of(set) != null).isEqualTo(qualifies);
    if (qualifies) {
      check(set, new Random(1));
    }
  }

  @Test
  void findsAndMarksWhatAPlainLoopDoes() {
    Random random = new Random(1);
    int qualified = 0;
    for (int round = 0; round < 1_000; round++) {
      ByteSet set = randomSet(random);
      if (ByteClass.of(set) != null) {
        qualified++;
        check(set, random);
      }
    }
    assertThat(qualified).isGreaterThan(800);
  }

  /** The array has each byte once. */
  private static void check(ByteSet set, Random random) {
    ByteClass tested = ByteClass.of(set);
    byte[] bytes = new byte[256];
    BitSet hits = new BitSet();
    int step = 2 * random.nextInt(128) + 1;
    for (int at = 0; at < bytes.length; at++) {
      bytes[at] = (byte) (at * step);
      hits.set(at, set.contains(bytes[at] & 0xFF));
    }
    for (int from = 0; from < bytes.length; from += random.nextInt(1, 16)) {
      int to = Math.min(bytes.length, from + random.nextInt(1, Long.SIZE + 1));
      BitSet expected = hits.get(from, to);
      assertThat(BitSet.valueOf(new long[] {tested.mask(bytes, from, to - from)}))
          .as("%s", set)
          .isEqualTo(expected);
      assertThat(tested.find(bytes, from, to))
          .as("%s", set)
          .isEqualTo(expected.isEmpty() ? to : from + expected.nextSetBit(0));
    }
  }

  private static ByteSet randomSet(Random random) {
    ByteSet set = random.nextBoolean() ? ByteSet.NONE : ByteSet.NON_ASCII;
    for (int left = random.nextInt(1, 4); left > 0; left--) {
      int one = randomEnd(random);
      int other = random.nextInt(4) == 0 ? one : randomEnd(random);
      int low = Math.min(one, other);
      int high = Math.max(one, other);
      set = set.union(ByteSet.range(low, high));
      if (low >= ByteRange.CASE_BIT && random.nextBoolean()) {
        set = set.union(ByteSet.range(low - ByteRange.CASE_BIT, high - ByteRange.CASE_BIT));
      }
    }
    return random.nextBoolean() ? set : ByteSet.ALL.minus(set);
  }

  private static int randomEnd(Random random) {
    return random.nextBoolean() ? EDGES[random.nextInt(EDGES.length)] : random.nextInt(0x80);
  }
}
