package dev.bellows.kernels.internal.regex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.function.RowMatcher;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.spec.ExtractAllSpec;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Rows on which Java overflows its stack or takes more than linear time. A kernel's budget is
 * linear in the row, so an answer shows that its time is too.
 */
class HeavyTest {
  private static final int LONG = 200_000;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "^(a|b)*$;ab;'';true",
        "^(a+)+?$;a;!;false",
        "^.{1,1000000}$;a😀;'';true",
        "a.*a.*a.*b.$;a;bcc;false",
        "(?=a)(a|aa)+$;a;!a!;false",
        "[ab]*a[ab]{20}c;aababbbaaabbaba;bbbbbbbbbbbbbbbbbbbbbbc;false"
      })
  void answersABoolean(String pattern, String unit, String end, boolean expected) {
    RowMatcher matcher = new RLikeSpec(pattern, 0).compile(Simd.WORDS).product().newWorker();
    assertThat(Answers.matches(matcher, Row.of(unit.repeat(LONG) + end))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "^(\\w+\\s?){1,40}$;a;!;0",
        "((?:[^!\\\\]|\\\\.)*)!;x;!;1",
        "(.|\\n)*?END;x;END;1",
        "\\s+x;' ';'y x';1",
        "\\s+$;' ';x;0",
        "(x+x+)+y;x;zxxy;1",
        "a*b|a;a;'';200000"
      })
  void findsEveryMatch(String pattern, String unit, String end, int matches) {
    Slicer slicer = new ExtractAllSpec(pattern, 0, 0).compile(Simd.WORDS).product().newWorker();
    assertThat(Answers.pieces(slicer, Row.of(unit.repeat(LONG) + end))).hasSize(matches);
    slicer.shrink();
    assertThat(slicer.bounds().length).isLessThan(100);
  }

  @Test
  void aBackReferenceIsDeclinedWhenTheBudgetIsSpent() {
    RowMatcher matcher =
        new RLikeSpec("^(a+)+\\1[^ab]", 0).compile(Simd.WORDS).product().newWorker();
    assertThat(Answers.matches(matcher, Row.of("a".repeat(60) + "b!"))).isNull();
    assertThat(Answers.matches(matcher, Row.of("aa!"))).isTrue();
  }

  @Test
  void aQuadraticLookAheadIsDeclinedWhenTheBudgetIsSpent() {
    RowMatcher matcher = new RLikeSpec("(?=a*b)\\w", 0).compile(Simd.WORDS).product().newWorker();
    assertThat(Answers.matches(matcher, Row.of("a".repeat(LONG)))).isNull();
    assertThat(Answers.matches(matcher, Row.of("aab"))).isTrue();
  }
}
