package dev.bellows.kernels.internal.regex;

import dev.bellows.analyzer.internal.regex.StockCost;
import dev.bellows.analyzer.internal.regex.syntax.RegexParser;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.kernels.internal.regex.Coverage.Subject;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Random patterns on random rows. {@code -Dregex.patterns} and {@code -Dregex.seed} run more. */
class PropertyTest {
  private static final int SHORT_ROW = 14;
  private static final int PATTERNS = Integer.getInteger("regex.patterns", 2000);

  private final Generator generator = new Generator(Long.getLong("regex.seed", 1));
  private final Differential differential = new Differential(1);

  /** Java's own matcher can take hours on a random pattern. */
  private static int safeLength(String pattern) {
    Regex regex = RegexParser.parse(pattern).product();
    return regex == null ? 0 : StockCost.safeLength(regex.root());
  }

  @Test
  void everyFunctionAgreesWithJava() {
    for (int left = PATTERNS; left > 0; left--) {
      String pattern = generator.pattern();
      int longest = Math.max(SHORT_ROW, safeLength(pattern));
      differential.check(
          pattern, generator.rows(24).stream().filter(row -> row.to() <= longest).toList());
    }
    differential.coverage.assertAnswered(0.6, Subject.ALL);
  }

  @Test
  void rowsWithEmojiAreAnswered() {
    for (int left = PATTERNS / 2; left > 0; left--) {
      differential.check(generator.pattern(), generator.rowsWithPairs(12));
    }
    differential.coverage.assertAnswered(
        0.6, List.of(Subject.RLIKE, Subject.EXTRACT, Subject.REPLACE, Subject.BACKTRACKER));
  }

  /** The rows are long enough for the backtracker to start noting failed iterations. */
  @Test
  void nestedRepeatsAgreeWithJava() {
    for (int left = PATTERNS / 8; left > 0; left--) {
      differential.check(
          generator.nestedRepeat(),
          generator.rowsOf(List.of("a", "a", "a", "a", "a", "b", "b", "c", " ", "é"), 9, 12));
    }
    differential.coverage.assertAnswered(0.4, Subject.FOR_ANY_PATTERN);
  }

  @Test
  void noMatchStartsAtAPositionThatIsPassedOver() {
    List<String> parts =
        List.of("a", "a", "aaa", "aaaaa", "b", "A", "é", " ", " ", ",", "\u0301", "😀");
    for (int left = PATTERNS / 8; left > 0; left--) {
      differential.check(generator.startingWithRun(), generator.rowsOf(parts, 12, 12));
    }
    differential.coverage.assertAnswered(0.5, Subject.FOR_ANY_PATTERN);
  }
}
