package dev.bellows.kernels.internal.regex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.regex.Flavor;
import dev.bellows.analyzer.internal.regex.RegexOracle;
import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.regex.Coverage.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every small pattern on every small row. */
class SweepTest {
  private static final List<String> TOKENS =
      List.of("a", "b", ".", "(", ")", "|", "*", "+", "?", "^", "$", "\\b");
  private static final List<String> LOOKING_TOKENS =
      List.of("a", "[^b]", "\\B", "(?=", "(?<!", "(?>", ")", "|", "+", "{2}");

  /** Java reads UTF-16, so it can start, end and look back inside an emoji. */
  @Test
  void surrogatePairs() {
    sweep(
        List.of(
            ".", "\\S", "*", "|", "\\B", "\\b", "(?<!.)", "(?<=\\p{L})", "(?<=..)", "(?!a)", "😀"),
        Integer.getInteger("regex.tokens", 4) - 1,
        List.of("a", "😀", "𝐀", "\u0301", "\uDB40\uDD00"),
        0.4);
  }

  @Test
  void backReferences() {
    List<String> tokens =
        List.of("(.)", "(a*)", "(a|ab)", "\\1", "\\2", "(?i)", "(?!", "(?:", ")", "|", "+", "?");
    Differential differential = new Differential(16);
    List<Row> rows = words(List.of("a", "b", "A"), 4).stream().map(Row::of).toList();
    words(tokens, Integer.getInteger("regex.tokens", 4)).stream()
        .filter(pattern -> pattern.matches(".*\\([.a].*\\\\[12].*"))
        .forEach(pattern -> differential.check(pattern, rows));
    differential.coverage.assertAnswered(
        0.4,
        List.of(Subject.RLIKE, Subject.EXTRACT_ALL, Subject.REPLACE, Subject.GENERATED_PROGRAM));
  }

  /** Only the parser sees a gap, so one function is enough. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"(?x)%s;a \\ { 1 } ( ? ) x - +", "(?x)[%s];a c \\ v ^ - & [ ] !"})
  void whiteSpaceAndComments(String frame, String syntax) {
    List<String> tokens = new ArrayList<>(List.of(syntax.split(" ")));
    tokens.addAll(List.of(" ", "#", "\n"));
    List<Row> rows =
        Stream.concat(tokens.stream(), Stream.of("", "b", "aa", "a a", "a]", "\u000B", "x-"))
            .map(Row::of)
            .toList();
    Differential differential = new Differential(1);
    for (String middle : words(tokens, Integer.getInteger("regex.tokens", 4))) {
      String pattern = frame.formatted(middle);
      if (middle.matches("(?s).*[ #\n].*")
          && RegexOracle.supportLevel(pattern, 0, Flavor.SPANS).refusal().isEmpty()) {
        differential.checkReplace(Pattern.compile(pattern), "<$0>", 1, rows);
      }
    }
    assertThat(differential.coverage.of(Subject.REPLACE).answered).isGreaterThan(100_000);
  }

  @Test
  void plainPatterns() {
    sweep(TOKENS, Integer.getInteger("regex.tokens", 4), List.of("a", "b", "\n", "é"), 0.7);
  }

  /** The floor is low because many of these patterns are refused. */
  @Test
  void lookAroundsAndAtomicGroups() {
    sweep(
        LOOKING_TOKENS, Integer.getInteger("regex.tokens", 4), List.of("a", "b", " ", "😀"), 0.25);
  }

  private static void sweep(
      List<String> tokens, int length, List<String> characters, double leastAnswered) {
    List<Row> rows = words(characters, 3).stream().map(Row::of).toList();
    Differential differential = new Differential(16);
    words(tokens, length).forEach(pattern -> differential.check(pattern, rows));
    differential.coverage.assertAnswered(leastAnswered, Subject.ALL);
  }

  private static List<String> words(List<String> letters, int longest) {
    List<String> words = new ArrayList<>(List.of(""));
    for (int length = 0, start = 0; length < longest; length++) {
      for (int end = words.size(); start < end; start++) {
        for (String letter : letters) {
          words.add(words.get(start) + letter);
        }
      }
    }
    return words;
  }
}
