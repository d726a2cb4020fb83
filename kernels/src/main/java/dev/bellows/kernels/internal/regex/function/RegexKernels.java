package dev.bellows.kernels.internal.regex.function;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.Flavor;
import dev.bellows.analyzer.internal.regex.RegexOracle;
import dev.bellows.analyzer.internal.regex.StockCost;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.meta.EngineChooser;
import dev.bellows.kernels.internal.regex.meta.Strategy;
import dev.bellows.kernels.internal.regex.meta.Strategy.Search;
import dev.bellows.kernels.internal.shape.Slicer;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * Judges a pattern for each of Spark's regex functions, and says how its kernel is built. Nothing
 * is cached here.
 *
 * <p>A kernel declines each row on which Spark raises an error or its releases differ.
 */
public final class RegexKernels {
  private RegexKernels() {}

  public static Verdict<Blueprint<RowMatcher>> rlike(String pattern, int collationId) {
    return RegexOracle.judge(pattern, collationId, Flavor.BOOLEAN, regex -> RegexKernels::noGroup)
        .map(RegexKernels::matching);
  }

  public static Verdict<Blueprint<RowMatcher>> like(String pattern, char escape, int collationId) {
    return RegexOracle.judgeLike(pattern, escape, collationId).map(RegexKernels::matching);
  }

  /** The slicer always gives one piece. */
  public static Verdict<Blueprint<Slicer>> extract(String pattern, int group, int collationId) {
    return extractor(pattern, group, collationId, false);
  }

  public static Verdict<Blueprint<Slicer>> extractAll(String pattern, int group, int collationId) {
    return extractor(pattern, group, collationId, true);
  }

  /** See {@link GroupSlicer}. */
  public static Verdict<Blueprint<Slicer>> groups(
      String pattern, List<Integer> groups, int collationId) {
    int[] wanted = groups.stream().mapToInt(Integer::intValue).toArray();
    return RegexOracle.judge(pattern, collationId, Flavor.CAPTURES, regex -> groups::contains)
        .map(
            regex ->
                searcher(
                    regex,
                    groups::contains,
                    (search, scratch) -> {
                      int[] spans =
                          Arrays.stream(wanted)
                              .map(group -> spanOf(group, regex, search))
                              .toArray();
                      return new GroupSlicer(search.newFinder(scratch), scratch, wanted, spans);
                    }));
  }

  /** The outcome is the number of pieces. */
  public static Blueprint<Worker> counting(Blueprint<Slicer> pieces) {
    return pieces.wrapping((slicer, scratch) -> new PieceCounter(slicer));
  }

  public static Verdict<Blueprint<Slicer>> split(String pattern, int limit, int collationId) {
    return withoutGroups(
        pattern,
        collationId,
        Flavor.SPLIT,
        (search, scratch) ->
            new Splitter(search.newFinder(scratch), scratch, limit, pattern.isEmpty()));
  }

  /** Replacing starts at the character {@code position}, counted from 1. */
  public static Verdict<Blueprint<Replacer>> replace(
      String pattern, String replacement, int position, int collationId) {
    return RegexOracle.judge(
            pattern, collationId, Flavor.CAPTURES, regex -> groupsOf(replacement, regex))
        .map(
            regex -> {
              Replacement parsed = Replacement.parse(replacement, regex).orElse(null);
              return searcher(
                  regex,
                  groupsOf(replacement, regex),
                  (search, scratch) -> new Replacer(search, scratch, parsed, position));
            });
  }

  public static Verdict<Blueprint<PositionFinder>> instr(String pattern, int collationId) {
    return withoutGroups(
        pattern,
        collationId,
        Flavor.SPANS,
        (search, scratch) -> new PositionFinder(search.newFinder(scratch)));
  }

  private static Verdict<Blueprint<Slicer>> extractor(
      String pattern, int group, int collationId, boolean all) {
    IntPredicate wanted = other -> other == group;
    return RegexOracle.judge(pattern, collationId, Flavor.CAPTURES, regex -> wanted)
        .map(
            regex ->
                searcher(
                    regex,
                    wanted,
                    (search, scratch) ->
                        new Extractor(
                            search.newFinder(scratch),
                            scratch,
                            spanOf(group, regex, search),
                            all)));
  }

  private static int spanOf(int group, Regex regex, Search search) {
    return group >= 0 && group <= regex.groupCount() ? search.span(group) : Extractor.NO_SUCH_GROUP;
  }

  private static <W extends Worker> Verdict<Blueprint<W>> withoutGroups(
      String pattern, int collationId, Flavor flavor, BiFunction<Search, Allowance, W> workers) {
    return RegexOracle.judge(pattern, collationId, flavor, regex -> RegexKernels::noGroup)
        .map(regex -> searcher(regex, RegexKernels::noGroup, workers));
  }

  private static boolean noGroup(int group) {
    return false;
  }

  private static IntPredicate groupsOf(String replacement, Regex regex) {
    return Replacement.parse(replacement, regex).map(Replacement::groups).orElse(List.of())
        ::contains;
  }

  /** The boolean kernel of an admitted tree. */
  public static Kernel<RowMatcher> matcher(Regex regex, Simd simd) {
    Strategy strategy = EngineChooser.forBoolean(regex, simd);
    return kernel(strategy, scratch -> RowMatcher.of(strategy, scratch));
  }

  private static Blueprint<RowMatcher> matching(Regex regex) {
    return new Blueprint<>(StockCost.safeLength(regex.root()), simd -> matcher(regex, simd));
  }

  private static <W extends Worker> Blueprint<W> searcher(
      Regex regex, IntPredicate wantedGroups, BiFunction<Search, Allowance, W> workers) {
    return new Blueprint<>(
        StockCost.safeLength(regex.root()),
        simd -> {
          Search search = EngineChooser.forSpans(regex, wantedGroups, simd);
          return kernel(search, scratch -> workers.apply(search, scratch));
        });
  }

  private static <W extends Worker> Kernel<W> kernel(
      Strategy strategy, Function<Allowance, W> workers) {
    return new Kernel<>(
        workers,
        strategy.engineName(),
        strategy.prefilterName(),
        strategy.why(),
        strategy.weight());
  }
}
