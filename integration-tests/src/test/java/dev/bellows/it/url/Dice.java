package dev.bellows.it.url;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.it.Choices;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded choices, and small faults in a row. */
final class Dice extends Choices {
  private static final String PLAIN_INSERTS = "::://??##@@..--%%[]&&==,;|_ 0129aAfFgZ+";
  private static final String WIDE_INSERTS =
      "é年😀\u0080\u0085\u009f\u00a0\u00a1\u1680\u180e\u2003\u200b\u2028\u202f\u3000\ufffd";

  Dice(long seed) {
    super(seed);
  }

  /** From one to {@code most} items. */
  String joined(int most, String delimiter, Supplier<String> item) {
    return Stream.generate(item).limit(1 + below(most)).collect(Collectors.joining(delimiter));
  }

  /** The text's bytes with up to three edits, which may break a character. */
  byte[] mutated(String text) {
    StringBuilder bytes = new StringBuilder(asBytes(text));
    for (int edits = 1 + below(3) / 2 + below(6) / 5; edits > 0; edits--) {
      int at = oneIn(8) ? bytes.length() : below(bytes.length() + 1);
      at = oneIn(3) ? below(at + 1) : at;
      int next = Math.min(at + 1, bytes.length());
      switch (below(7)) {
        case 0, 1 -> bytes.delete(at, next);
        case 2, 3 -> bytes.insert(at, insert());
        case 4, 5 -> bytes.replace(at, next, insert());
        default -> bytes.setLength(at);
      }
    }
    return bytes.toString().getBytes(ISO_8859_1);
  }

  private String insert() {
    int[] wide = WIDE_INSERTS.codePoints().toArray();
    return switch (below(8)) {
      case 0 -> asBytes(Character.toString(wide[below(wide.length)]));
      case 1 -> String.valueOf((char) below(256));
      default -> String.valueOf(PLAIN_INSERTS.charAt(below(PLAIN_INSERTS.length())));
    };
  }

  private static String asBytes(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }
}
