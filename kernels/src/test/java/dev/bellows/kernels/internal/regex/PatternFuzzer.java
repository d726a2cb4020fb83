package dev.bellows.kernels.internal.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.analyzer.internal.regex.syntax.RegexParser;
import dev.bellows.kernels.internal.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The target of {@code kernels/fuzz}: the oracle must never admit a pattern that Java rejects, or
 * read one differently. Rows are made of the pattern's own characters and their neighbours, with
 * repeated text and emoji among them.
 */
public final class PatternFuzzer {
  private static final String OTHERS = "aA0_ \n\r\t-éÉ\u0301\u2028😀";

  /** An emoji, a letter and an accent mark, each of two UTF-16 units. */
  private static final List<String> PAIRS = List.of("😀", "😀😀", "𝐀", "\uDB40\uDD00");

  private PatternFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    String pattern = new String(data, UTF_8);
    if (RegexParser.parse(pattern).product() == null) {
      return;
    }
    int[] own = pattern.codePoints().toArray();
    int[] all =
        (pattern + OTHERS + pattern.toUpperCase(Locale.ROOT))
            .codePoints()
            .flatMap(codePoint -> IntStream.of(codePoint, Math.min(codePoint + 1, 0x10FFFF)))
            .distinct()
            .toArray();
    List<Row> rows = new ArrayList<>(List.of(Row.of("")));
    Arrays.stream(all).forEach(codePoint -> rows.add(Row.of(Character.toString(codePoint))));
    Random random = new Random(pattern.hashCode());
    for (int row = 0; row < 12 && own.length > 0; row++) {
      StringBuilder text = new StringBuilder();
      for (int at = random.nextInt(own.length); at < own.length && text.length() < 7; ) {
        text.appendCodePoint(random.nextInt(6) == 0 ? all[random.nextInt(all.length)] : own[at]);
        at += random.nextInt(4);
      }
      rows.add(Row.of(text.toString()));
      rows.add(Row.of(row % 2 == 0 ? twice(text, random) : withPair(text, random)));
    }
    new Differential(Integer.MAX_VALUE).check(pattern, rows);
  }

  /** The start of a text and a copy of it, for a back-reference to find. */
  private static String twice(CharSequence text, Random random) {
    int[] start = text.codePoints().limit(1 + random.nextInt(3)).toArray();
    String once = new String(start, 0, start.length);
    return once + (random.nextBoolean() ? once : once.toUpperCase(Locale.ROOT));
  }

  private static String withPair(StringBuilder text, Random random) {
    int place = text.offsetByCodePoints(0, random.nextInt(text.codePointCount(0, text.length())));
    return text.insert(place, PAIRS.get(random.nextInt(PAIRS.size()))).toString();
  }
}
