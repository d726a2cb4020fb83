package dev.bellows.analyzer.internal.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathOracleTest {
  @Test
  void readsEachKindOfStep() {
    assertThat(PathOracle.judge("$").product()).isEmpty();
    assertThat(PathOracle.judge("$.a b ['c.d[0]'][007][*].é?*]['*x'][999999999]").product())
        .containsExactly(
            new PathStep.Name("a b "),
            new PathStep.Name("c.d[0]"),
            new PathStep.Index(7),
            new PathStep.Each(),
            new PathStep.Name("é?*]"),
            new PathStep.Name("*x"),
            new PathStep.Index(999_999_999));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``             | JSON_PATH_SYNTAX   | 0
          a.b            | JSON_PATH_SYNTAX   | 0
          ` $.a`         | JSON_PATH_SYNTAX   | 0
          $a             | JSON_PATH_SYNTAX   | 1
          $.a.           | JSON_PATH_SYNTAX   | 3
          $[]            | JSON_PATH_SYNTAX   | 1
          $['']          | JSON_PATH_SYNTAX   | 1
          $['a           | JSON_PATH_SYNTAX   | 1
          $['a'b']       | JSON_PATH_SYNTAX   | 1
          $["a"]         | JSON_PATH_SYNTAX   | 1
          $.a[-1]        | JSON_PATH_SYNTAX   | 3
          $[0:2]         | JSON_PATH_SYNTAX   | 1
          $[0]a          | JSON_PATH_SYNTAX   | 4
          $[١]           | JSON_PATH_SYNTAX   | 1
          $.*            | JSON_PATH_ANY_KEY  | 1
          $.*a           | JSON_PATH_ANY_KEY  | 1
          $.a['*']       | JSON_PATH_ANY_KEY  | 3
          $..a           | JSON_PATH_ANY_KEY  | 1
          $. a           | JSON_PATH_BLANK    | 1
          $[' a']        | JSON_PATH_BLANK    | 1
          $[ 1]          | JSON_PATH_BLANK    | 1
          $[0] .a        | JSON_PATH_BLANK    | 4
          `$[0] `        | JSON_PATH_BLANK    | 4
          $['a?']        | JSON_PATH_RELEASES | 1
          $[12345678901] | JSON_PATH_RELEASES | 1
          """)
  void refusesWithAReasonAndAPlace(String path, ReasonCode code, int offset) {
    assertRefused(path, code, offset);
  }

  @Test
  void admitsSixtyStepsAndNoMore() {
    assertThat(PathOracle.judge("$" + ".a".repeat(60)).product()).hasSize(60);
    assertRefused("$" + ".a".repeat(61), ReasonCode.JSON_PATH_TOO_LONG, 121);
  }

  @Test
  void aVeryLongNameIsOneStep() {
    String name = "é😀".repeat(100_000);

    assertThat(PathOracle.judge("$." + name + "['" + name + "']").product())
        .containsExactly(new PathStep.Name(name), new PathStep.Name(name));
  }

  private static void assertRefused(String path, ReasonCode code, int offset) {
    Refusal refusal = PathOracle.judge(path).level().refusal().orElseThrow();

    assertThat(PathOracle.judge(path).product()).isNull();
    assertThat(refusal.code()).isEqualTo(code);
    assertThat(refusal.offset()).isEqualTo(offset);
  }
}
