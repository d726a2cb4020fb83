package dev.bellows.kernels.internal.regex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.Flavor;
import dev.bellows.analyzer.internal.regex.RegexOracle;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.Coverage.RowCounts;
import dev.bellows.kernels.internal.regex.Coverage.Subject;
import dev.bellows.kernels.internal.regex.backtrack.Forced;
import dev.bellows.kernels.internal.regex.function.RowMatcher;
import dev.bellows.kernels.internal.regex.function.Workers;
import dev.bellows.kernels.internal.regex.meta.EngineChooser;
import dev.bellows.kernels.internal.regex.meta.Strategy.ByBacktracker;
import dev.bellows.kernels.internal.regex.meta.Strategy.Search;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.spec.CountSpec;
import dev.bellows.kernels.internal.spec.ExtractAllSpec;
import dev.bellows.kernels.internal.spec.ExtractSpec;
import dev.bellows.kernels.internal.spec.InstrSpec;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import dev.bellows.kernels.internal.spec.ReplaceSpec;
import dev.bellows.kernels.internal.spec.SplitSpec;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/**
 * Holds every function and engine against {@code java.util.regex}, used as Spark uses it. A kernel
 * may decline a row, and may never answer it differently. What it skips is counted in {@link
 * #coverage}.
 */
final class Differential {
  private static final int MOST_GROUPS = 3;

  final Coverage coverage = new Coverage();

  private final int patternsPerClass;
  private int patterns;

  /** Defining a class takes longer than all the rest, so it can be done for some patterns only. */
  Differential(int patternsPerClass) {
    this.patternsPerClass = patternsPerClass;
  }

  void check(String source, List<Row> plainRows) {
    List<Row> rows =
        plainRows.stream().flatMap(row -> Stream.of(row, row.amongNeighbours())).toList();
    Pattern pattern;
    try {
      pattern = Pattern.compile(source);
    } catch (PatternSyntaxException invalid) {
      assertThat(new RLikeSpec(source, 0).compile(Simd.WORDS).product()).as(source).isNull();
      return;
    }
    checkBooleans(pattern, rows);
    int groups = Math.min(MOST_GROUPS, pattern.matcher("").groupCount());
    for (int index = 0; index <= groups; index++) {
      int group = index;
      compare(
          Subject.EXTRACT_ALL,
          "extractAll " + group + " of " + source,
          new ExtractAllSpec(source, group, 0).compile(Simd.WORDS),
          rows,
          Answers::pieces,
          text ->
              pattern.matcher(text).results().map(match -> stored(match.group(group))).toList());
    }
    compare(
        Subject.EXTRACT,
        "extract of " + source,
        new ExtractSpec(source, groups, 0).compile(Simd.VECTOR),
        rows,
        Answers::pieces,
        text -> {
          Matcher matcher = pattern.matcher(text);
          return List.of(matcher.find() ? stored(matcher.group(groups)) : "");
        });
    compare(
        Subject.INSTR,
        "instr of " + source,
        new InstrSpec(source, 0).compile(Simd.WORDS),
        rows,
        Answers::position,
        text -> pattern.matcher(text).results().findFirst().map(m -> m.start() + 1).orElse(0));
    int variant = Math.floorMod(source.hashCode(), 3);
    checkSplit(pattern, variant, rows);
    checkReplace(pattern, "<$" + groups + ">", variant == 0 ? 3 : 1, rows);
    Engines.check(pattern, rows, false, coverage.of(Subject.MEMOIZED_PROGRAM));
    if (++patterns % patternsPerClass == 0) {
      Engines.check(pattern, rows, true, coverage.of(Subject.GENERATED_PROGRAM));
    }
  }

  void checkBooleans(Pattern pattern, List<Row> rows) {
    for (Simd simd : List.of(Simd.WORDS, Simd.VECTOR)) {
      Verdict<Kernel<RowMatcher>> verdict = new RLikeSpec(pattern.pattern(), 0).compile(simd);
      String what = "rlike on " + simd + " of " + pattern;
      compare(
          Subject.RLIKE,
          what,
          verdict,
          rows,
          Answers::matches,
          text -> pattern.matcher(text).find());
      if (verdict.level().refusal().isEmpty()) {
        checkBatch(what, verdict.product().newWorker(), pattern, rows);
      } else {
        coverage.of(Subject.RLIKE_BATCH).refused += rows.size();
      }
    }
  }

  void checkSplit(Pattern pattern, int limit, List<Row> rows) {
    compare(
        Subject.SPLIT,
        "split " + limit + " of " + pattern,
        new SplitSpec(pattern.pattern(), limit, 0).compile(Simd.WORDS),
        rows,
        Answers::pieces,
        text -> split(pattern, limit, text).map(Differential::stored).toList());
  }

  /** Spark splits by the empty pattern into characters, with no empty piece at the end. */
  private static Stream<String> split(Pattern pattern, int limit, String text) {
    return pattern.pattern().isEmpty() && !text.isEmpty()
        ? text.codePoints().mapToObj(Character::toString)
        : Stream.of(pattern.split(text, limit == 0 ? -1 : limit));
  }

  void checkReplace(Pattern pattern, String replacement, int position, List<Row> rows) {
    compare(
        Subject.REPLACE,
        "replace by " + replacement + " from " + position + " of " + pattern,
        new ReplaceSpec(pattern.pattern(), replacement, position, 0).compile(Simd.WORDS),
        rows,
        Answers::replaced,
        text -> {
          if (position > 1 && position > text.length()) {
            return text;
          }
          Matcher matcher = pattern.matcher(text).region(position - 1, text.length());
          StringBuilder result = new StringBuilder();
          while (matcher.find()) {
            matcher.appendReplacement(result, replacement);
          }
          return stored(matcher.appendTail(result).toString());
        });
  }

  /** {@code regexp_count} and the size of a {@code split}, which keep no bounds. */
  void checkCounts(Pattern pattern, List<Row> rows) {
    compare(
        Subject.EXTRACT_ALL,
        "count of " + pattern,
        new CountSpec(new ExtractAllSpec(pattern.pattern(), 0, 0)).compile(Simd.WORDS),
        rows,
        Answers::count,
        text -> (int) pattern.matcher(text).results().count());
    for (int limit : new int[] {-1, 3}) {
      compare(
          Subject.SPLIT,
          "size of split " + limit + " of " + pattern,
          new CountSpec(new SplitSpec(pattern.pattern(), limit, 0)).compile(Simd.WORDS),
          rows,
          Answers::count,
          text -> (int) split(pattern, limit, text).count());
    }
  }

  /** Unlike {@link Engines}, it runs generated code behind the finder, and so on any row. */
  void checkGeneratedSearch(Pattern pattern, List<Row> rows) {
    compare(
        Subject.EXTRACT_ALL,
        "generated extractAll of " + pattern,
        RegexOracle.judge(pattern.pattern(), 0, Flavor.SPANS, regex -> group -> false)
            .map(Differential::generatedExtractAll),
        rows,
        Answers::pieces,
        text -> pattern.matcher(text).results().map(match -> stored(match.group())).toList());
  }

  private static Kernel<Slicer> generatedExtractAll(Regex regex) {
    Search search = EngineChooser.forSpans(regex, group -> false, Simd.VECTOR);
    if (search instanceof ByBacktracker backtracker) {
      Forced.generate(backtracker.programs());
    }
    return new Kernel<>(
        scratch -> Workers.extractAll(search),
        search.engineName(),
        search.prefilterName(),
        search.why(),
        search.weight());
  }

  private void checkBatch(String what, RowMatcher matcher, Pattern pattern, List<Row> rows) {
    ByteArrayOutputStream column = new ByteArrayOutputStream();
    int[] offsets = new int[rows.size() + 1];
    for (int i = 0; i < rows.size(); i++) {
      column.writeBytes(rows.get(i).copy());
      offsets[i + 1] = column.size();
    }
    byte[] outcomes = new byte[rows.size()];
    Arrays.fill(outcomes, (byte) 7);
    matcher.runBatch(column.toByteArray(), offsets, rows.size(), outcomes);
    RowCounts counts = coverage.of(Subject.RLIKE_BATCH);
    for (int i = 0; i < rows.size(); i++) {
      if (outcomes[i] == Worker.DECLINED) {
        counts.declined++;
      } else {
        counts.answered++;
        int expected = pattern.matcher(rows.get(i).text()).find() ? 1 : 0;
        expect("batch " + what, rows.get(i), (int) outcomes[i], expected);
      }
    }
  }

  private <W extends Worker, T> void compare(
      Subject function,
      String what,
      Verdict<Kernel<W>> verdict,
      List<Row> rows,
      BiFunction<W, Row, T> kernel,
      Function<String, T> java) {
    RowCounts ofFunction = coverage.of(function);
    if (verdict.level().refusal().isPresent()) {
      ofFunction.refused += rows.size();
      return;
    }
    RowCounts ofEngine = coverage.of(Subject.ofEngine(verdict.product().engine()));
    W worker = verdict.product().newWorker();
    for (Row row : rows) {
      T answer = kernel.apply(worker, row);
      if (answer == null) {
        ofFunction.declined++;
        ofEngine.declined++;
      } else {
        ofFunction.answered++;
        ofEngine.answered++;
        expect(what, row, answer, java.apply(row.text()));
      }
    }
  }

  static void expect(String what, Row row, Object answer, Object expected) {
    if (!answer.equals(expected)) {
      assertThat(answer).as("%s on %s", what, row).isEqualTo(expected);
    }
  }

  /** A string as Spark stores it: an unset group is empty, and half a pair is a question mark. */
  private static String stored(String text) {
    return text == null ? "" : new String(text.getBytes(UTF_8), UTF_8);
  }
}
