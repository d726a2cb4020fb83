package dev.bellows.kernels.internal.regex.set;

import static java.util.Objects.requireNonNull;

import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.Flavor;
import dev.bellows.analyzer.internal.regex.RegexOracle;
import dev.bellows.analyzer.internal.regex.StockCost;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.set.Condition.Call;
import dev.bellows.kernels.internal.regex.set.Condition.Finds;
import dev.bellows.kernels.internal.regex.set.Condition.Holds;
import dev.bellows.kernels.internal.regex.set.Condition.IsLike;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Judges lists of conditions on one subject, and builds their kernels. Nothing is cached here. */
public final class ConditionKernels {
  /** The engine's name in events and reports. */
  public static final String ENGINE = "list";

  public static final String PREFILTER = "literals";

  /**
   * Fewer patterns are quicker with their own prefilters, one after another, than with the pass.
   */
  private static final int FEWEST_FILTERED_PATTERNS = 4;

  private static final int SAFE_LENGTH_WITHOUT_PATTERNS = 1 << 16;

  private ConditionKernels() {}

  /** Whether a call may stand in a list, which it may if it is Compatible. */
  public static SupportLevel judge(Call call) {
    return singleCalls(call).stream()
        .filter(single -> !(single instanceof Holds))
        .map(single -> tree(single, RegexOracle.UTF8_BINARY).level())
        .filter(level -> level.refusal().isPresent())
        .findFirst()
        .orElse(new SupportLevel.Compatible());
  }

  /**
   * Admits a list, unless the oracle refuses one of its patterns.
   *
   * @param stopsAtFirst whether the first true condition is wanted, rather than all
   */
  public static Verdict<Blueprint<ConditionWorker>> list(
      List<Condition> conditions, boolean stopsAtFirst, int collationId) {
    Map<Call, Regex> trees = new HashMap<>();
    boolean scansAnyway = false;
    for (Call call : singleCalls(new Condition.AnyOf(conditions))) {
      if (call instanceof Holds holds) {
        scansAnyway |= holds.place() == Condition.Place.ANYWHERE;
        continue;
      }
      Verdict<Regex> verdict = tree(call, collationId);
      Refusal refusal = verdict.level().refusal().orElse(null);
      if (refusal != null) {
        return Verdict.unsupported(new Refusal(refusal.code(), refusal.message()));
      }
      trees.put(call, verdict.product());
    }
    boolean filtersPatterns = scansAnyway || trees.size() >= FEWEST_FILTERED_PATTERNS;
    int safeStockLength =
        trees.values().stream()
            .mapToInt(tree -> StockCost.safeLength(tree.root()))
            .min()
            .orElse(SAFE_LENGTH_WITHOUT_PATTERNS);
    return Verdict.compatible(
        new Blueprint<>(
            safeStockLength,
            simd ->
                kernel(
                    new ConditionCompiler(call -> requireNonNull(trees.get(call)), filtersPatterns)
                        .compile(conditions, simd),
                    stopsAtFirst)));
  }

  /** The outcome is 1 if the condition is true, and 0 if not. */
  public static Verdict<Blueprint<Worker>> whether(Condition condition, int collationId) {
    // An AND is quickest as the search for its first false part.
    boolean negated = condition instanceof Condition.AllOf;
    return list(List.of(negated ? condition.negated() : condition), true, collationId)
        .map(first -> first.wrapping((worker, scratch) -> new Whether(worker, negated)));
  }

  private static Kernel<ConditionWorker> kernel(ConditionSet set, boolean stopsAtFirst) {
    return new Kernel<>(
        scratch -> new ConditionWorker(set, stopsAtFirst, scratch),
        ENGINE,
        set.scans() ? PREFILTER : "none",
        "One pass finds the literals that the patterns need, and only those that have theirs are tried.",
        set.weight());
  }

  /** The calls in a condition, with each LIKE ANY or ALL taken apart. */
  private static List<Call> singleCalls(Condition condition) {
    return condition.calls().stream()
        .flatMap(
            call ->
                (call instanceof Condition.IsLikeEach each ? each.spelledOut() : call)
                    .calls().stream())
        .toList();
  }

  static Verdict<Regex> tree(Call call, int collationId) {
    return call instanceof IsLike like
        ? RegexOracle.judgeLike(like.pattern(), like.escape(), collationId)
        : RegexOracle.judge(
            ((Finds) call).pattern(), collationId, Flavor.BOOLEAN, regex -> group -> false);
  }

  private static final class Whether extends Worker {
    private final Worker first;
    private final boolean negated;

    Whether(Worker first, boolean negated) {
      this.first = first;
      this.negated = negated;
    }

    @Override
    public int run(byte[] bytes, int from, int to) {
      int index = first.run(bytes, from, to);
      return index == DECLINED || negated ? index : 1 - index;
    }

    @Override
    public void shrink() {
      first.shrink();
    }
  }
}
