package dev.bellows.analyzer.internal.datetime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatetimeOraclesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "yyyy-MM-dd'T'HH:mm:ss[.SSSSSS][XXX]",
        "M/d/yy h:mm a z",
        "dd/MMM/yyyy:HH:mm:ss Z",
        "MMMM d, y 'at' k 'o''clock' VV",
        "yyyy年DDD"
      })
  void admitsWhatPeopleWrite(String format) {
    assertThat(FormatOracle.judge(format).level().label()).isEqualTo("Compatible");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          YYYY-MM-dd         | FORMAT_BANNED_LETTER      | 0  | yyyy-MM-dd
          EEE MMM dd         | FORMAT_BANNED_LETTER      | 0  |
          YYYY-MM-ddTHH:mm   | FORMAT_BANNED_LETTER      | 0  | yyyy-MM-dd'T'HH:mm
          yyyy-MM-dd HH24:MI | FORMAT_UNKNOWN_LETTER     | 17 |
          hh:mm aa           | FORMAT_LETTER_COUNT       | 6  | hh:mm a
          HH:mm:ss.sss       | FORMAT_LETTER_COUNT       | 9  | HH:mm:ss.SSS
          yyyy G             | FORMAT_RARE_LETTER        | 5  |
          yyyy#MM            | FORMAT_RESERVED_CHARACTER | 4  | yyyy'#'MM
          yyyy 'at           | FORMAT_OPEN_QUOTE         | 5  |
          ss.SSS''           | FORMAT_ODD_LITERAL        | 6  |
          """)
  void saysWhereAFormatGoesWrong(String format, ReasonCode code, int offset, String rewrite) {
    assertThat(refusal(FormatOracle.judge(format)))
        .extracting(Refusal::code, Refusal::offset, Refusal::rewrite)
        .containsExactly(code, offset, rewrite);
  }

  @ParameterizedTest
  @ValueSource(strings = {"EEE, d MMM yyyy", "y GGGG", "QQQ qq", "F", "ss.SSS''"})
  void printingAdmitsWhatParsingRefuses(String format) {
    assertThat(FormatOracle.judgeForPrinting(format).level().refusal()).isEmpty();
    assertThat(FormatOracle.judge(format).level().refusal()).isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          E YYYY-MM-ddTHH | FORMAT_BANNED_LETTER | 2 | E yyyy-MM-dd'T'HH
          yyyy-ww         | FORMAT_BANNED_LETTER | 5 |
          eee             | FORMAT_BANNED_LETTER | 0 | EEE
          d EEEEE         | FORMAT_LETTER_COUNT  | 2 | d EEEE
          FF              | FORMAT_LETTER_COUNT  | 0 | F
          HH v            | FORMAT_RARE_LETTER   | 3 |
          """)
  void saysWhereAFormatForPrintingGoesWrong(
      String format, ReasonCode code, int offset, String rewrite) {
    assertThat(refusal(FormatOracle.judgeForPrinting(format)))
        .extracting(Refusal::code, Refusal::offset, Refusal::rewrite)
        .containsExactly(code, offset, rewrite);
  }

  @Test
  void boundsTheSizeOfAFormat() {
    assertThat(refusal(FormatOracle.judge("[".repeat(500))).code())
        .isEqualTo(ReasonCode.FORMAT_TOO_LARGE);
    assertThat(refusal(FormatOracle.judge("y-".repeat(5000))).code())
        .isEqualTo(ReasonCode.FORMAT_TOO_LARGE);
  }

  @Test
  void aCastWithAZoneNeedsACharsetThatExtendsAscii() {
    assertThat(refusal(CastOracle.judge(Target.TIMESTAMP, UTF_16)).code())
        .isEqualTo(ReasonCode.DEFAULT_CHARSET);
    assertThat(CastOracle.judge(Target.TIMESTAMP, ISO_8859_1).level().refusal()).isEmpty();
    assertThat(CastOracle.judge(Target.DATE, UTF_16).level().refusal()).isEmpty();
  }

  private static Refusal refusal(Verdict<?> verdict) {
    return verdict.level().refusal().orElseThrow();
  }
}
