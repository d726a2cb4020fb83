package dev.bellows.benchmarks.internal.kernels;

import static dev.bellows.benchmarks.internal.kernels.Workload.Function.EXTRACT;
import static dev.bellows.benchmarks.internal.kernels.Workload.Function.REPLACE;
import static dev.bellows.benchmarks.internal.kernels.Workload.Function.RLIKE;
import static dev.bellows.benchmarks.internal.markdown.Cells.code;

import dev.bellows.benchmarks.internal.tables.Alphabet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** The lines of the tables for other scripts, and for lists of keywords. */
final class TextWorkloads {
  private static final int KEYWORDS = 200;

  /** Spark takes tens of microseconds for each. */
  private static final int MOST_ROWS_FOR_A_LIST = 2048;

  private TextWorkloads() {}

  static List<Workload> scripts(int count) {
    List<Workload> workloads = new ArrayList<>();
    for (Alphabet alphabet :
        List.of(Alphabet.CYRILLIC, Alphabet.GREEK, Alphabet.ARABIC, Alphabet.CHINESE)) {
      Rows rows = MadeUpRows.of(count, maker -> maker.sentence(alphabet));
      String twoWords = "\\p{L}{9}" + alphabet.separator + "\\p{L}{2}" + alphabet.separator;
      workloads.add(line(alphabet, RLIKE, twoWords, twoWords, rows));
      workloads.add(line(alphabet, REPLACE, "\\p{L}{8,13}", "\\p{L}{8,13}", rows));
    }
    return workloads;
  }

  static List<Workload> lists(int mostRows) {
    int count = Math.min(mostRows, MOST_ROWS_FOR_A_LIST);
    return List.of(
        list(Alphabet.LATIN, 6, RLIKE, "…", count),
        list(Alphabet.LATIN, 6, EXTRACT, "(…)", count),
        list(Alphabet.LATIN, 6, RLIKE, "…|lease(?! renewed)", count),
        list(Alphabet.LATIN, 6, REPLACE, "(?i)\\b(?:…)\\b", count),
        list(Alphabet.LATIN, 6, EXTRACT, "(…|\\d{7})", count),
        list(Alphabet.CYRILLIC, 4, EXTRACT, "(…)", count),
        list(Alphabet.CHINESE, 2, EXTRACT, "(…)", count));
  }

  /** The keywords take the place of the shape's ellipsis. Latin ones are sought in log lines. */
  private static Workload list(
      Alphabet alphabet, int shortest, Workload.Function function, String shape, int count) {
    Random random = new Random(2);
    List<String> keywords =
        Stream.generate(() -> alphabet.word(random, shortest + random.nextInt(4)))
            .limit(KEYWORDS)
            .toList();
    Rows rows =
        MadeUpRows.of(
            count,
            maker ->
                maker.sometimesWith(
                    alphabet == Alphabet.LATIN ? maker.logLine() : maker.sentence(alphabet),
                    keywords));
    return line(alphabet, function, shape, shape.replace("…", String.join("|", keywords)), rows);
  }

  private static Workload line(
      Alphabet alphabet, Workload.Function function, String shown, String pattern, Rows rows) {
    String script = alphabet.name().charAt(0) + lowerCase(alphabet).substring(1);
    String name = "%s, %s %s".formatted(script, lowerCase(function), code(shown));
    return new Workload(name, function, pattern, rows);
  }

  private static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
