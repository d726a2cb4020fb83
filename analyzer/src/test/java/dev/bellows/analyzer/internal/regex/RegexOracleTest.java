package dev.bellows.analyzer.internal.regex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.analyzer.internal.regex.tree.Node;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegexOracleTest {
  private static Refusal refusal(String pattern, Flavor flavor) {
    return RegexOracle.supportLevel(pattern, 0, flavor).refusal().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "接続|Müller",
        "[a-z&&[^b]][^\\d\\s][[ab]c]",
        "\\d\\w\\s\\h\\v\\R.",
        "^\\A\\b\\B$\\Z\\z",
        "(a|b)+?(?<name>c){2,3}",
        "\\Q.*\\E\\u00e9\\x41\\x{1F600}\\011",
        "\\p{L}\\P{IsHan}\\pN",
        "(?i)a(?iu)я(?s).(?m)^(?d)$(?U)\\w",
        "(?=a)(?!b)(?<=c{1,9})(?<!d|ee)",
        "(?i)\\b(?<word>\\w+)(?: \\k<word>)+([!?])\\2*",
        "(?x) (\\d{3}) - (\\d{4})  # a local number",
        "(?>a|ab)b*+(?:cd)++"
      })
  void admitsWhatPeopleWrite(String pattern) {
    for (Flavor flavor : Flavor.values()) {
      assertThat(RegexOracle.supportLevel(pattern, 0, flavor))
          .isEqualTo(new SupportLevel.Compatible());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      textBlock =
          """
          (a)\\2 BACK_REFERENCE 3
          (?:\\1|(a))+ BACK_REFERENCE 3
          (?<n>a\\k<n>?) BACK_REFERENCE 6
          (a)?(?(1)b|c) CONDITIONAL 4
          a\\X GRAPHEME 1
          \\Ga PREVIOUS_MATCH 0
          a{2}{3} COUNT_OF_NOTHING 4
          x\\uD83D LONE_SURROGATE 1
          (?:\\R)+ LINE_BREAK_IN_LOOP 0
          \\b(?U)\\b MIXED_WORD_BOUNDARIES 6
          x(?<=a*)b UNBOUNDED_LOOK_BEHIND 1
          (?:ab){99999} TOO_LARGE -1
          """)
  void aRefusalPointsAtItsConstruct(String pattern, ReasonCode code, int offset) {
    assertThat(RegexOracle.supportLevel(pattern, 0, Flavor.BOOLEAN))
        .isInstanceOf(SupportLevel.Unsupported.class);
    assertThat(refusal(pattern, Flavor.BOOLEAN))
        .extracting(Refusal::code, Refusal::offset)
        .containsExactly(code, offset);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a**", "(", ")", "[a", "a{,2}", "a{3,2}", "\\E", "[a-\\d]", "\\p{No such}", "\\"})
  void whatJavaRejectsIsInvalid(String pattern) {
    assertThat(refusal(pattern, Flavor.BOOLEAN).code()).isEqualTo(ReasonCode.INVALID_PATTERN);
  }

  @ParameterizedTest
  @CsvSource({
    "(?x)[a& b],COMMENTS_FLAG",
    "(?x)[!- ]],COMMENTS_FLAG",
    "(?x)[\\v -z],COMMENTS_FLAG",
    "(?x)\\p{ L},COMMENTS_FLAG",
    "(?c)[é],CANONICAL_EQUIVALENCE",
    "[a&&&b],IRREGULAR_INTERSECTION"
  })
  void irregularSyntaxIsLeftToSpark(String pattern, ReasonCode code) {
    assertThat(refusal(pattern, Flavor.BOOLEAN).code()).isEqualTo(code);
  }

  @ParameterizedTest
  @CsvSource({
    "(a*)+b,SPANS,EMPTY_LOOP,BOOLEAN",
    "(a*|b)*,SPLIT,EMPTY_LOOP,BOOLEAN",
    "(?:(\\w)\\.)*\\w\\.com,CAPTURES,LEAKING_CAPTURE,SPANS",
    "(?:(a))+c|b,CAPTURES,LEAKING_CAPTURE,SPANS",
    "(?!(a)b)a,CAPTURES,LEAKING_CAPTURE,SPANS",
    "(?:(\\d)+;)+,CAPTURES,NESTED_REPEATED_CAPTURE,SPANS"
  })
  void aQuirkCountsOnlyWhereItShows(String pattern, Flavor shows, ReasonCode code, Flavor hides) {
    assertThat(RegexOracle.supportLevel(pattern, 0, shows))
        .isInstanceOf(SupportLevel.Incompatible.class);
    assertThat(refusal(pattern, shows).code()).isEqualTo(code);
    assertThat(RegexOracle.supportLevel(pattern, 0, hides).refusal()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "(?:(?=(a))b|c)\\1,LEAKING_CAPTURE",
    "(?:(?=(\\w))\\w+?\\1)+,LEAKING_CAPTURE",
    "(?:(\\w)-)*\\1,LEAKING_CAPTURE",
    "(?:(\\d)+;)+\\1,NESTED_REPEATED_CAPTURE",
    "(a*)+b\\1,EMPTY_LOOP"
  })
  void aBackReferenceShowsAQuirkEvenInABoolean(String pattern, ReasonCode code) {
    assertThat(refusal(pattern, Flavor.BOOLEAN).code()).isEqualTo(code);
  }

  @ParameterizedTest
  @ValueSource(strings = {"^(?!.*(.)\\1{2})", "(?=(\\w+))\\1:", "(?:(\\w)\\1)+", "(a*)\\1+"})
  void aReferenceToAGroupThatWasJustSetShowsNoQuirk(String pattern) {
    assertThat(RegexOracle.supportLevel(pattern, 0, Flavor.SPANS).refusal()).isEmpty();
  }

  @Test
  void anEmptyIterationBelowTheMinimumChangesABoolean() {
    assertThat(Pattern.compile("^(?:^|a){2}b").matcher("ab").find()).isFalse();
    assertThat(refusal("^(?:^|a){2}b", Flavor.BOOLEAN).code()).isEqualTo(ReasonCode.EMPTY_LOOP);
  }

  @Test
  void anotherCollationIsLeftToSpark() {
    assertThat(RegexOracle.supportLevel("a", 1, Flavor.BOOLEAN).refusal())
        .map(Refusal::code)
        .hasValue(ReasonCode.COLLATION);
    assertThat(RegexOracle.judgeLike("a_", '\\', 1).product()).isNull();
  }

  @Test
  void pastALimitThePatternIsLeftToSpark() {
    assertThat(refusal("a|".repeat(500_000), Flavor.BOOLEAN).code()).isEqualTo(ReasonCode.TOO_LONG);
    assertThat(refusal("(".repeat(10_000) + ")".repeat(10_000), Flavor.BOOLEAN).code())
        .isEqualTo(ReasonCode.TOO_DEEP);
    assertThat(refusal("[".repeat(10_000), Flavor.BOOLEAN).code()).isEqualTo(ReasonCode.TOO_DEEP);
    assertThat(refusal("a".repeat(50_000), Flavor.BOOLEAN).code()).isEqualTo(ReasonCode.TOO_LARGE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"(?P<n>a);(?<n>a)", "a{,2};a{0,2}", "(a*)+b;(a*)b", "(?<=a+)b;(?<=a{1,100})b"})
  void suggestsARewriteThatIsAdmitted(String pattern, String rewrite) {
    assertThat(refusal(pattern, Flavor.CAPTURES).rewrite()).isEqualTo(rewrite);
  }

  @ParameterizedTest
  @CsvSource({
    "^(a+)+?$,0,16",
    "^(a|b)*$,32,512",
    "^(\\w+\\s?)+!,0,16",
    ".*a.*a.*a.*b,16,256",
    "(.+)(.+)\\2\\1!,64,1024",
    "\\b(\\w+) \\1\\b,4096,100000",
    "timed out,100000,2000000",
    "\\d+ ms,4096,100000"
  })
  void boundsTheRowsOnWhichJavaIsSafe(String pattern, int least, int most) {
    Node root =
        RegexOracle.judge(pattern, 0, Flavor.BOOLEAN, regex -> group -> false).product().root();
    assertThat(StockCost.safeLength(root)).isBetween(least, most);
  }
}
