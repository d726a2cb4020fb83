package dev.bellows.kernels.internal.json;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.text.TextBuffer;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The properties {@code sweep.seed} and {@code sweep.scale} choose other numbers, and more. */
class FractionPrinterTest {
  private final SplittableRandom random = new SplittableRandom(Long.getLong("sweep.seed", 1));
  private final int scale = Integer.getInteger("sweep.scale", 1);
  private final TextBuffer out = new TextBuffer(Allowance.UNLIMITED);
  private final FractionPrinter printer = new FractionPrinter(out);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.0",
        "-0.0",
        "0.000",
        "0.00000",
        "0.001",
        "0.0010",
        "0.0009",
        "0.00099999999999999",
        "9999999.0",
        "9999999.99999999",
        "9999999.9999999999",
        "10000000.0",
        "100.0",
        "1e2",
        "-0e0",
        "2e23",
        "1.0E7",
        "4.9e-324",
        "1e-400",
        "1.7976931348623157e308",
        "0.30000000000000004"
      })
  void atTheEdgesOfTheShortcut(String number) {
    check(number);
  }

  @Test
  void randomDigits() {
    for (long i = 0; i < 300_000L * scale; i++) {
      String whole = random.nextInt(3) == 0 ? "0" : random.nextInt(1, 10) + digits(9);
      String exponent = random.nextInt(20) == 0 ? "e" + random.nextInt(-330, 290) : "";
      check(
          (random.nextBoolean() ? "-" : "")
              + whole
              + "."
              + random.nextInt(10)
              + digits(17)
              + exponent);
    }
  }

  /** Before JDK 19, Java prints too many digits for some doubles with few bits set. */
  @Test
  void multiplesOfPowersOfTwo() {
    for (long i = 0; i < 50_000L * scale; i++) {
      double number =
          Math.scalb((double) random.nextInt(1, 1 << random.nextInt(1, 24)), -random.nextInt(20));
      check(Double.toString(number));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1e309", "-1.8e308", "1e99999999999"})
  void aNumberBeyondTheDoublesSpoilsTheText(String number) {
    printer.add(number.getBytes(US_ASCII), 0, number.length());

    assertThat(out.isSpoiled()).isTrue();
  }

  /** Fewer than so many, and often runs of zeros or nines. */
  private String digits(int bound) {
    StringBuilder digits = new StringBuilder();
    int usual = random.nextInt(4);
    for (int left = random.nextInt(bound); left > 0; left--) {
      digits.append(usual < 2 && random.nextInt(5) > 0 ? 9 * usual : random.nextInt(10));
    }
    return digits.toString();
  }

  private void check(String number) {
    out.clear();
    printer.add(("7" + number + "7").getBytes(US_ASCII), 1, 1 + number.length());

    assertThat(out.isSpoiled() ? null : new String(out.bytes(), 0, out.length(), US_ASCII))
        .as(number)
        .isEqualTo(Double.toString(Double.parseDouble(number)));
  }
}
