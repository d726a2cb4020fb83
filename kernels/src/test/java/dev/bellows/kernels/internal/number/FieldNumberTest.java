package dev.bellows.kernels.internal.number;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Strings;
import dev.bellows.kernels.internal.schema.FieldType;
import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** It reads exactly the fields that it describes, and to the JDK's values. */
class FieldNumberTest {
  /** Java's {@code parseDouble} takes all of these. */
  private static final Pattern PLAIN = Pattern.compile("-?\\d*\\.?\\d+");

  private static final Pattern LEFT_OUT = Pattern.compile("-[0.]+|.*\\.\\d{8}");
  private static final List<FieldType.Numeric> TYPES = ReadersNumbers.types();

  private final FieldNumber number = new FieldNumber();
  private int values;

  @Test
  void everyShortFieldIsReadAsByTheJdk() {
    // The slash and the colon lie on either side of the digits.
    for (String field : Strings.every("019-./:", 6)) {
      check(Row.of(field));
    }

    assertThat(values).isGreaterThan(10_000);
  }

  @Test
  void randomNumbersAreReadAsByTheJdk() {
    Random random = new Random(1);
    for (int i = 0; i < 60_000; i++) {
      Row field = Row.of(ReadersNumbers.random(random, 17));
      check(field.padded(random.nextInt(9), random.nextInt(9), (byte) '7', (byte) '.'));
    }

    assertThat(values).isGreaterThan(100_000);
  }

  @Test
  void eachByteAtEachPlaceIsReadAsByTheJdk() {
    for (String whole : List.of("12345678901234567", "-2.45678901234567", "1234567890.234567")) {
      for (int length = 1; length <= whole.length(); length++) {
        for (int at = 0; at < length; at++) {
          byte[] field = whole.substring(0, length).getBytes(UTF_8);
          for (int value = 0; value < 256; value++) {
            field[at] = (byte) value;
            check(Row.of(field));
          }
        }
      }
    }

    assertThat(values).isGreaterThan(5_000);
  }

  private void check(Row field) {
    String text = field.text();
    byte[] bytes = field.bytes();
    boolean isShort = text.length() <= 8;
    boolean isPlain = text.length() <= 16 && PLAIN.matcher(text).matches();
    boolean qualifies = isPlain && !LEFT_OUT.matcher(text).matches();
    assertThat(FieldNumber.isShort(bytes, field.from(), field.to()))
        .as("isShort of %s", field)
        .isEqualTo(isPlain && isShort);
    assertThat(number.readShort(bytes, field.from(), field.to()))
        .as("readShort of %s", field)
        .isEqualTo(qualifies && isShort);
    assertThat(number.read(bytes, field.from(), field.to()))
        .as("read of %s", field)
        .isEqualTo(qualifies);
    if (qualifies) {
      TYPES.forEach(type -> checkValue(text, type));
    }
  }

  private void checkValue(String text, FieldType.Numeric type) {
    long bits = number.as(type.type(), type.precision(), type.scale());
    if (bits != ExactNumber.NO_FIT) {
      Object value =
          type.type() == NumberType.DECIMAL
              ? BigDecimal.valueOf(bits, type.scale())
              : type.type().primitive().box(bits);
      assertThat(value).as("%s as %s", text, type).isEqualTo(ReadersNumbers.parse(text, type));
      values++;
    }
  }
}
