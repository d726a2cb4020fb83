package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.regex.set.ConditionKernels;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.Shape;
import java.util.List;

/** {@code subject [NOT] LIKE ALL (patterns)}, or {@code ANY}. */
public record LikeListSpec(List<String> patterns, boolean all, boolean negated, int collation)
    implements KernelSpec<Worker> {
  @Override
  public SqlFunction function() {
    return LikeSpec.FUNCTION;
  }

  @Override
  public String pattern() {
    return condition().pattern();
  }

  @Override
  public Shape shape() {
    return new Shape.Outcome(Primitive.BOOLEAN);
  }

  @Override
  public Verdict<Blueprint<Worker>> judge() {
    return ConditionKernels.whether(condition().spelledOut(), collation);
  }

  public Condition.IsLikeEach condition() {
    return new Condition.IsLikeEach(patterns, all, negated);
  }
}
