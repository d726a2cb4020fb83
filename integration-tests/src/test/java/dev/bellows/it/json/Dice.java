package dev.bellows.it.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.bellows.it.Choices;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Simd;
import java.util.List;

/** Seeded choices, and small faults in a row. */
final class Dice extends Choices {
  private static final String PUNCTUATION = "{}[]{}[]\"\"\"\\\\,,,:: \t\n\f\0'/-+..eE00159tnu";

  /** Each character is a byte. Among them are a BOM, a surrogate and forms that are too long. */
  private static final List<String> FRAGMENTS =
      List.of(
          "null",
          "true",
          "NaN",
          "\\u",
          "\\ud83d",
          "\\ude00",
          "\\u0000",
          "\"a\":1,",
          "[]",
          "{}",
          "/**/",
          "\303\251",
          "\303",
          "\357\273\277",
          "\355\240\200",
          "\300\200",
          "\340\200\200",
          "\360\237\230",
          "\364\220\200\200",
          "\377",
          "\177");

  Dice(long seed) {
    super(seed);
  }

  int between(int least, int most) {
    return least + below(most - least + 1);
  }

  long anyLong() {
    return random.nextLong();
  }

  /** The first is no zero. */
  String digits(int count) {
    StringBuilder digits = new StringBuilder().append(between(1, 9));
    while (digits.length() < count) {
      digits.append(oneIn(4) ? pick("0", "9") : String.valueOf(below(10)));
    }
    return digits.toString();
  }

  Simd simd() {
    return oneIn(8) ? Simd.VECTOR : Simd.WORDS;
  }

  /** Mostly one without a limit. Any other refuses at once, or soon. */
  Allowance allowance() {
    if (!oneIn(5)) {
      return Allowance.UNLIMITED;
    }
    long[] left = {oneIn(2) ? 0 : below(4_000)};
    return bytes -> (left[0] -= bytes) >= 0;
  }

  /** The row with one edit or two, which may break a character. */
  byte[] mutated(byte[] row) {
    StringBuilder bytes = new StringBuilder(new String(row, ISO_8859_1));
    for (int edits = oneIn(4) ? 2 : 1; edits > 0; edits--) {
      int at = oneIn(12) ? bytes.length() : oneIn(20) ? 0 : below(bytes.length() + 1);
      int next = Math.min(at + 1, bytes.length());
      switch (below(4)) {
        case 0 -> bytes.delete(at, next);
        case 1 -> bytes.insert(at, insert());
        case 2 -> bytes.replace(at, next, insert());
        default -> bytes.insert(at, bytes.substring(Math.max(0, at - below(12)), at));
      }
    }
    return bytes.toString().getBytes(ISO_8859_1);
  }

  private String insert() {
    return switch (below(6)) {
      case 0 -> pick(FRAGMENTS);
      case 1 -> String.valueOf((char) below(256));
      default -> String.valueOf(PUNCTUATION.charAt(below(PUNCTUATION.length())));
    };
  }
}
