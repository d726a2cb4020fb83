package dev.bellows.it.number;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.SplittableRandom;

/** Seeded small faults in a row. */
final class Mutations {
  private static final String PLAIN_INSERTS = "00159..--++eEdDfFxXpL,_ \t\n\0\37\177$%ani/:";
  private static final List<String> WIDE_INSERTS =
      List.of("٣", "１", "३", "𝟑", "²", "é", "İ", "ı", "ſ", "\u00a0", "\u0085", "\u2003", "−", "€");

  private final SplittableRandom random;

  Mutations(SplittableRandom random) {
    this.random = random;
  }

  /** The text's bytes after one or two edits, which may break a character. */
  byte[] of(String text) {
    StringBuilder bytes = new StringBuilder(asBytes(text));
    for (int edits = 1 + random.nextInt(4) / 3; edits > 0; edits--) {
      int at = random.nextInt(bytes.length() + 1);
      int next = Math.min(at + 1, bytes.length());
      switch (random.nextInt(9)) {
        case 0 -> bytes.delete(at, next);
        case 1 -> bytes.insert(at, insert());
        case 2 -> bytes.replace(at, next, insert());
        case 3 -> bytes.insert(0, insert());
        case 4 -> bytes.append(insert());
        case 5 -> bytes.setLength(at);
        case 6 -> bytes.insert(at, "0".repeat(random.nextInt(24)));
        case 7 -> bytes.insert(0, " ".repeat(random.nextInt(3))).append("\r\n");
        default -> {
          if (at < next) {
            bytes.setCharAt(at, (char) (bytes.charAt(at) ^ (1 << random.nextInt(8))));
          }
        }
      }
    }
    return bytes.toString().getBytes(ISO_8859_1);
  }

  private String insert() {
    return switch (random.nextInt(8)) {
      case 0 -> asBytes(WIDE_INSERTS.get(random.nextInt(WIDE_INSERTS.size())));
      case 1 -> String.valueOf((char) random.nextInt(256));
      default -> String.valueOf(PLAIN_INSERTS.charAt(random.nextInt(PLAIN_INSERTS.length())));
    };
  }

  private static String asBytes(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }
}
