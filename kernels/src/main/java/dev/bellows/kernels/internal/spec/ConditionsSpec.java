package dev.bellows.kernels.internal.spec;

import static java.util.stream.Collectors.joining;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.regex.RegexOracle;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.regex.set.Condition.Call;
import dev.bellows.kernels.internal.regex.set.ConditionKernels;
import dev.bellows.kernels.internal.regex.set.ConditionWorker;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.Shape;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Conditions on one subject of the binary collation, answered in one pass.
 *
 * @param stopsAtFirst whether the result is the index of the first true condition, or their number
 *     if none is; otherwise it is an array with each one's truth
 */
public record ConditionsSpec(@Override List<Condition> conditions, boolean stopsAtFirst)
    implements KernelSpec<ConditionWorker> {
  /** The function that a call counts under. */
  public static SqlFunction functionOf(Call call) {
    return call instanceof Condition.Finds ? RLikeSpec.FUNCTION : LikeSpec.FUNCTION;
  }

  @Override
  public List<String> functionNames() {
    return calls().stream().map(call -> functionOf(call).name()).distinct().toList();
  }

  /** Each pattern is redacted by itself first, since a text is escaped to stand in the list. */
  @Override
  public String shownPattern(UnaryOperator<String> redact) {
    return redact.apply(patternOf(calls().stream().map(call -> call.withTexts(redact))));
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
    return patternOf(calls().stream());
  }

  private static String patternOf(Stream<Call> calls) {
    return calls.map(Call::pattern).collect(joining(", ", "LIST (", ")"));
  }

  @Override
  public Shape shape() {
    return stopsAtFirst ? new Shape.Outcome(Primitive.INT) : new Shape.Flags(conditions.size());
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
