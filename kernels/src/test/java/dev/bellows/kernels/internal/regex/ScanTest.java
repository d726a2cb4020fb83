package dev.bellows.kernels.internal.regex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.Coverage.Subject;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each scanner on long rows that are full of near misses, with matches at every alignment. */
class ScanTest {
  /** Among them are words whose bytes have the low bits of a keyword's. */
  private static final List<String> PARTS =
      List.of(
          "refused",
          "DENIED",
          "denieD",
          "2%&53%$",
          "$%.)%$",
          "deniéd",
          "refuse",
          "WARN",
          "wARN",
          "12",
          "7",
          "b",
          "y",
          " ",
          " ",
          " ",
          " ms",
          ".",
          "\n",
          "接",
          "😀",
          "other words");

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "(?i)refused|denied; byte buckets (vector)",
        "refused|denied|deniéd; byte buckets (vector)",
        "\\d\\d[a-c]|[x-z]\\d\\d; byte buckets (vector)",
        "^\\d+.*WARN; byte pair (vector)",
        "^.* (WARN|ERROR).*\\d ms$; row end, byte pair (vector)",
        "(?s)^[\\d ].*(refused|denied).*\\d$; row end, byte buckets (vector)",
        "^refused.* ms$; row end"
      })
  void aScanMissesNoMatch(String pattern, String prefilter) {
    assertThat(new RLikeSpec(pattern, 0).compile(Simd.VECTOR).product().prefilter())
        .isEqualTo(prefilter);

    Random random = new Random(1);
    Differential differential = new Differential(1);
    differential.check(pattern, Stream.generate(() -> row(random)).limit(3000).toList());

    differential.coverage.assertAnswered(0.6, Subject.FOR_ANY_PATTERN);
  }

  private static Row row(Random random) {
    StringBuilder text = new StringBuilder();
    random.ints(random.nextInt(24), 0, PARTS.size()).forEach(part -> text.append(PARTS.get(part)));
    return Row.of(text + (random.nextBoolean() ? "7 ms" : ""));
  }
}
