package dev.bellows.kernels.internal.regex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.Coverage.Subject;
import dev.bellows.kernels.internal.spec.InstrSpec;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Long lists of keywords in the shapes that people write them in, against Java. */
class KeywordListTest {
  private static final List<String> ALPHABETS =
      List.of("abcdek", "abcdefghijklmnopqrstuvwxyzAB0-", "абвгдрстуБР", "接続失敗時間切断", "abéß😀𝐀я");
  private static final List<String> WRAPPINGS =
      List.of(
          "%s",
          "(%s)",
          "(?i)(%s)",
          "(?iU)\\b(%s)\\b",
          "\\b(?:%s)\\b",
          "(?<![a-z])(%s)(?![a-z])",
          "(\\w+) (%s)",
          "^.*?(%s)",
          ".*(%s).*",
          "(?:^|\\W)(%s)(?:\\W|$)",
          "(%s)+",
          "(%s)\\d{1,12}",
          "(?m)^(%s)$",
          "(%s)$",
          "^(%s)",
          "(?>%s) ",
          "(%s) \\1",
          "^(?!.*(?:%s))",
          "(?=.*(?:%s)) ");
  private static final List<String> ENTRIES =
      List.of(
          "\\b%s\\b",
          "%s(?!a)",
          "(?<=\\s)%s",
          "^%s",
          "%s$",
          "%s\\d+",
          "%s.*1",
          "\\w+%s",
          ".*%s",
          "(%s)",
          "(?i:%s)",
          "%s?",
          "[ab1]%s",
          "(?:^| )%s",
          "%s\\s*+1",
          "%s\\B");
  private static final List<String> FILLERS =
      List.of(" ", " ", " ", "1", "a", "-", "\n", "\r\n", "é", "\u0301", "接", "😀", "_".repeat(40));

  private final Random random = new Random(Long.getLong("regex.seed", 1));
  private final int lists = Integer.getInteger("regex.patterns", 2000) / 10;

  @Test
  void listsAgreeWithJavaBehindEveryPrefilter() {
    Differential differential = new Differential(20);
    Map<String, Integer> prefilters = new HashMap<>();
    for (int left = lists; left > 0; left--) {
      List<String> words = words(pick(ALPHABETS), 34 + random.nextInt(60), 2 + random.nextInt(6));
      int oneIn = pick(List.of(1, 10, 40, 1000));
      String usual = pick(ENTRIES);
      List<String> entries = new ArrayList<>();
      for (String word : words) {
        String shape = oneIn == 1 && random.nextInt(8) > 0 ? usual : pick(ENTRIES);
        entries.add(random.nextInt(oneIn) == 0 ? shape.formatted(word) : word);
      }
      String pattern = pick(WRAPPINGS).formatted(String.join("|", entries));
      differential.check(pattern, rows(words));
      prefilters.merge(prefilterForSpans(pattern), 1, Integer::sum);
    }
    differential.coverage.assertAnswered(0.6, Subject.FOR_ANY_PATTERN);
    assertThat(prefilters.get("dfa")).isGreaterThan(lists / 10);
    assertThat(prefilters.get("keyword hashes (words)")).isGreaterThan(lists / 10);
  }

  @Test
  void anyPatternCanBeAnEntry() {
    Generator generator = new Generator(random.nextLong());
    Differential differential = new Differential(Integer.MAX_VALUE);
    // Words this short, of letters this common, are left to the DFA.
    String words = String.join("|", words("etnoir", 40, 2));
    int byDfa = 0;
    for (int left = 3 * lists; left > 0; left--) {
      String pattern = words + "|" + generator.pattern();
      differential.check(
          pattern, generator.rows(24).stream().filter(row -> row.to() <= 14).toList());
      byDfa += prefilterForSpans(pattern).equals("dfa") ? 1 : 0;
    }
    differential.coverage.assertAnswered(
        0.5, List.of(Subject.RLIKE, Subject.EXTRACT_ALL, Subject.REPLACE));
    assertThat(byDfa).isGreaterThan(lists);
  }

  @Test
  void aListWithMoreStatesThanItsDfaHoldsIsStillAnswered() {
    String han =
        IntStream.range(0, 3000)
            .mapToObj(i -> Character.toString(0x4E00 + i))
            .collect(Collectors.joining());
    List<String> words = words(han, 1500, 2);
    Differential differential = new Differential(Integer.MAX_VALUE);
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      rows.addAll(rows(words));
    }
    differential.check(String.join("|", words) + "|\\d\\d", rows);
    differential.coverage.assertAnswered(0.8, List.of(Subject.RLIKE, Subject.EXTRACT_ALL));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          (%s)                ; keyword hashes (words) ; keyword hashes (words)
          (?i)\\b(%s)\\b      ; keyword hashes (words) ; keyword hashes (words)
          %s|crawl(?!space)   ; keyword hashes (words) ; keyword hashes (words)
          ^.*?(%s)            ; keyword hashes (words) ; keyword hashes (words)
          %s|\\d{5}           ; none                   ; dfa
          %s|\\d{5}(?!\\d)    ; dfa                    ; dfa
          %s|.*spider         ; keyword hashes (words) ; dfa
          ^(%s)               ; none                   ; none
          """)
  void aListKeepsAPrefilterForBooleansAndSpans(String shape, String forBoolean, String forSpans) {
    String pattern = shape.formatted(String.join("|", words("abcdefghijklmnopqrstuvwxyz", 300, 6)));
    assertThat(new RLikeSpec(pattern, 0).compile(Simd.WORDS).product().prefilter())
        .isEqualTo(forBoolean);
    assertThat(prefilterForSpans(pattern)).isEqualTo(forSpans);
  }

  private static String prefilterForSpans(String pattern) {
    Kernel<?> kernel = new InstrSpec(pattern, 0).compile(Simd.WORDS).product();
    return kernel == null ? "refused" : kernel.prefilter();
  }

  /** Some words start with an earlier one or lie inside it, so that the order of entries shows. */
  private List<String> words(String alphabet, int count, int shortest) {
    int[] letters = alphabet.codePoints().toArray();
    List<String> words = new ArrayList<>();
    while (words.size() < count) {
      StringBuilder word = new StringBuilder();
      for (int length = shortest + random.nextInt(3); length > 0; length--) {
        word.appendCodePoint(letters[random.nextInt(letters.length)]);
      }
      if (!words.isEmpty() && random.nextInt(6) == 0) {
        word.insert(random.nextBoolean() ? 0 : word.length(), pick(words));
      }
      words.add(word.toString());
    }
    Collections.shuffle(words, random);
    return words;
  }

  private List<Row> rows(List<String> words) {
    List<Row> rows = new ArrayList<>();
    while (rows.size() < 16) {
      ByteArrayOutputStream row = new ByteArrayOutputStream();
      for (int parts = random.nextInt(9); parts > 0; parts--) {
        String text = pick(random.nextBoolean() ? words : FILLERS);
        byte[] part =
            (random.nextInt(8) == 0 ? text.toUpperCase(Locale.ROOT) : text).getBytes(UTF_8);
        // A part that loses a byte is a near miss, or invalid.
        int lost = rows.size() % 4 == 0 ? random.nextInt(2) : 0;
        row.write(part, random.nextInt(lost + 1), part.length - lost);
      }
      rows.add(Row.of(row.toByteArray()));
    }
    return rows;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
