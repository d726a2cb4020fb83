package dev.bellows.kernels.internal.spec;

import static java.util.stream.Collectors.joining;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.RegexOracle;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.regex.set.Condition.Call;
import dev.bellows.kernels.internal.regex.set.ConditionKernels;
import dev.bellows.kernels.internal.regex.set.ConditionWorker;
import java.util.List;

/**
 * Conditions on one subject of the binary collation, answered in one pass.
 *
 * @param stopsAtFirst whether the result is the index of the first true condition, or their number
 *     if none is; otherwise it is an array with each one's truth
 */
public record ConditionsSpec(List<Condition> conditions, boolean stopsAtFirst)
    implements KernelSpec<ConditionWorker> {
  /** The function that a call counts under. */
  public static SqlFunction functionOf(Call call) {
    return call instanceof Condition.Finds ? RLikeSpec.FUNCTION : LikeSpec.FUNCTION;
  }

  public List<Call> calls() {
    return new Condition.AnyOf(conditions).calls();
  }

  /** That of its first call. */
  @Override
  public SqlFunction function() {
    return functionOf(
        conditions.stream()
            .flatMap(condition -> condition.calls().stream())
            .findFirst()
            .orElseThrow());
  }

  @Override
  public String pattern() {
    return calls().stream().map(Call::pattern).collect(joining(", ", "LIST (", ")"));
  }

  @Override
  public ValueType resultType() {
    return stopsAtFirst ? ValueType.INT : ValueType.BOOLEAN_ARRAY;
  }

  @Override
  public Verdict<Blueprint<ConditionWorker>> judge() {
    return ConditionKernels.list(conditions, stopsAtFirst, RegexOracle.UTF8_BINARY);
  }

  @Override
  public int weight() {
    return calls().stream().mapToInt(call -> 150 + 2 * call.pattern().length()).sum();
  }
}
