package dev.bellows.kernels.internal.timestamp.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.datetime.FormatOracle;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IsoShapeTest {
  @Test
  void aShapeHoldsWhatVariesAmongIsoFormats() {
    assertThat(shape("yyyy-MM-dd")).hasValue(shape(0, 0, 0, false, false));
    assertThat(shape("yyyy-MM-dd HH:mm:ss")).hasValue(shape(' ', 0, 0, false, false));
    assertThat(shape("yyyy-MM-dd'T'HH:mm:ss'Z'")).hasValue(shape('T', 0, 0, false, true));
    assertThat(shape("yyyy-MM-dd'T'HH:mm:ss,SSSXXX")).hasValue(shape('T', ',', 3, true, false));
  }

  @Test
  void theSpellingOfAFormatDoesNotMatter() {
    assertThat(shape("yyyy'-'LL-dd' 'HH:mm:ss"))
        .isPresent()
        .isEqualTo(shape("yyyy-MM-dd HH:mm:ss"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "yyyy/MM/dd",
        "yyyy-M-d",
        "yyyy-MM-dd ",
        "yyyy-MM-dd HH:mm",
        "yyyy-MM-dd hh:mm:ss",
        "yyyy-MM-dd  HH:mm:ss",
        "yyyy-MM-dd HH:mm:ss.",
        "yyyy-MM-dd HH:mm:ss.XXX",
        "yyyy-MM-dd HH:mm:ssSSS",
        "yyyy-MM-dd HH:mm:ss[.SSS]",
        "yyyy-MM-dd HH:mm:ssxxx",
        "yyyy-MM-dd HH:mm:ssXXX'Z'"
      })
  void otherFormatsHaveNone(String format) {
    assertThat(shape(format)).isEmpty();
  }

  private static Optional<IsoShape> shape(String format) {
    return IsoShape.of(FormatOracle.judge(format).product());
  }

  private static IsoShape shape(int gap, int point, int digits, boolean offset, boolean literal) {
    return new IsoShape((byte) gap, (byte) point, digits, offset, literal);
  }
}
