package dev.bellows.kernels.internal.regex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.regex.syntax.RegexParser;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.backtrack.Programs;
import dev.bellows.kernels.internal.regex.function.RowMatcher;
import dev.bellows.kernels.internal.regex.function.Workers;
import dev.bellows.kernels.internal.regex.meta.EngineChooser;
import dev.bellows.kernels.internal.regex.meta.Strategy;
import dev.bellows.kernels.internal.regex.meta.Strategy.ByBacktracker;
import dev.bellows.kernels.internal.regex.meta.Strategy.ByDfa;
import dev.bellows.kernels.internal.regex.meta.Strategy.Search;
import dev.bellows.kernels.internal.shape.Slicer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A kernel changes while threads share it: its DFA grows, and its backtracker gets generated code.
 */
class SharingTest {
  private static final int THREADS = 4;
  private static final int MOST_ROUNDS = 2000;

  /** Enough for each worker to notice that the pattern is hot, and then to take every row. */
  private static final int HOT_ROUNDS = 10;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a[ab]{6}c$",
        "[ab]*a[ab]{12}c",
        "\\b(a|bc)+ é",
        "^(?!b).*ca+ ",
        "^(a|b|ab|c| )*é"
      })
  void answersStayTheSameFromColdToHot(String source) throws Exception {
    Pattern pattern = Pattern.compile(source);
    Random random = new Random(1);
    List<Row> rows = new ArrayList<>();
    while (rows.size() < 2000) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(40), 0, 13).forEach(i -> text.append("aaaaabbbbcc é".charAt(i)));
      rows.add(Row.of(text.toString()).amongNeighbours());
    }
    List<String> firsts =
        rows.stream()
            .map(
                row ->
                    pattern
                        .matcher(row.text())
                        .results()
                        .map(MatchResult::group)
                        .findFirst()
                        .orElse(""))
            .toList();
    Regex regex = RegexParser.parse(source).product();
    Strategy rlike = EngineChooser.forBoolean(regex, Simd.VECTOR_WHEN_WARM);
    Search extract = EngineChooser.forSpans(regex, group -> false, Simd.VECTOR_WHEN_WARM);
    List<Programs> programs = List.of(programsOf(rlike), programsOf(extract));
    assertThat(programs).noneMatch(Programs::isGenerated);

    Callable<Long> task =
        () -> {
          RowMatcher matcher = Workers.rlike(rlike);
          Slicer slicer = Workers.extract(extract);
          long wrong = 0;
          int hotRounds = 0;
          for (int round = 0; round < MOST_ROUNDS && hotRounds < HOT_ROUNDS; round++) {
            hotRounds += programs.stream().allMatch(Programs::isGenerated) ? 1 : 0;
            wrong += countWrong(matcher, slicer, rows, firsts);
          }
          return wrong;
        };
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    try {
      for (Future<Long> wrong : threads.invokeAll(Collections.nCopies(THREADS, task))) {
        assertThat(wrong.get()).isZero();
      }
    } finally {
      threads.shutdown();
    }

    assertThat(programs).map(Programs::isGenerated).containsExactly(true, true);
  }

  private static Programs programsOf(Strategy strategy) {
    return (strategy instanceof ByDfa dfa ? dfa.fallback().get() : (ByBacktracker) strategy)
        .programs();
  }

  private static long countWrong(
      RowMatcher matcher, Slicer slicer, List<Row> rows, List<String> firsts) {
    return IntStream.range(0, rows.size())
        .filter(
            i ->
                Answers.matches(matcher, rows.get(i)) == firsts.get(i).isEmpty()
                    || !Answers.pieces(slicer, rows.get(i)).get(0).equals(firsts.get(i)))
        .count();
  }
}
