package dev.bellows.text.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PrintableTest {
  @Test
  void anEscapeMeansTheSameCharacterInARegex() {
    String hidden = "\0\t\n\r\u001b\u007f\u009b\u200b\u202e\u2028\ufeff\ud800";

    assertThat(Printable.of(hidden)).matches("[ -~]+");
    assertThat(hidden).matches(Pattern.compile(Printable.of(hidden)));
  }

  @Test
  void leavesVisibleTextAlone() {
    String text = "\\d+ caf\u00e9 \u63a5\u7d9a \ud83d\ude00";

    assertThat(Printable.of(text)).isEqualTo(text);
  }

  @Test
  void anAbridgedTextKeepsBothEnds() {
    assertThat(Printable.abridged("f(0123456789, a+)", 17)).isEqualTo("f(0123456789, a+)");
    assertThat(Printable.abridged("extract(s, '0123456789abcdefghij', 3)", 35))
        .matches("extract\\(s, '\\.{3}#\\p{XDigit}{4}\\.{3}defghij', 3\\)");
    assertThat(Printable.abridged("extract(s, '01234_6789abcdefghij', 3)", 35))
        .isNotEqualTo(Printable.abridged("extract(s, '0123456789abcdefghij', 3)", 35));
  }

  @Test
  void cutsByColumnsAndBetweenCharacters() {
    assertThat(Printable.of("abcdefgh", 8)).isEqualTo("abcdefgh");
    assertThat(Printable.of("abcdefghi", 8)).isEqualTo("abcde...");
    assertThat(Printable.of("\ud83d\ude00".repeat(9), 8)).isEqualTo("\ud83d\ude00\ud83d\ude00...");
    assertThat(Printable.of("a" + "\u0301".repeat(10_000), 8)).hasSizeLessThan(50);
  }
}
