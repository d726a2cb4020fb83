package dev.bellows.kernels.internal.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.regex.Coverage.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Classes on long rows in several scripts, whose characters straddle every word and block. */
class ScriptsTest {
  private static final List<String> SCRIPTS =
      List.of("привётМИР", "λόγοςΩ", "مَرحبا", "接続失敗の", "caféß", "😀𝐀𠀀", " ,1«。", " ");
  private static final List<String> COUNTS =
      List.of("", "+", "++", "{2}", "{3,}", "{1,4}", "{8,13}", "{2,5}+", "{40,}");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\p{L}",
        "\\P{L}",
        "(?U)\\w",
        "(?iu)[а-яё]",
        "\\p{IsGreek}",
        "\\p{IsArabic}",
        "\\p{IsHan}",
        "[^\\p{L}\\p{N}]",
        "\\S",
        "[\\x{1F600}-\\x{1F64F}]",
        "[\\u0080-\\uD7FF]",
        "[^а-я]"
      })
  void runsOfAClassAgreeWithJava(String letters) {
    Random random = new Random(letters.hashCode() + Long.getLong("regex.seed", 1));
    Differential differential = new Differential(Integer.MAX_VALUE);
    for (String count : COUNTS) {
      differential.check(letters + count, rows(random));
    }
    differential.check(letters + "{2} " + letters + "\\b", rows(random));
    differential.coverage.assertAnswered(0.8, List.of(Subject.CLASS_RUNS, Subject.DFA));
  }

  private static List<Row> rows(Random random) {
    List<Row> rows = new ArrayList<>();
    while (rows.size() < 30) {
      StringBuilder text = new StringBuilder();
      for (int words = random.nextInt(12); words > 0; words--) {
        int[] script = SCRIPTS.get(random.nextInt(SCRIPTS.size())).codePoints().toArray();
        random
            .ints(1 + random.nextInt(random.nextInt(6) == 0 ? 70 : 10), 0, script.length)
            .forEach(i -> text.appendCodePoint(script[i]));
      }
      byte[] bytes = text.toString().getBytes(UTF_8);
      if (bytes.length > 0 && rows.size() % 6 == 0) {
        bytes[random.nextInt(bytes.length)] = (byte) (0x80 + random.nextInt(0x80));
      }
      rows.add(Row.of(bytes));
    }
    return rows;
  }
}
