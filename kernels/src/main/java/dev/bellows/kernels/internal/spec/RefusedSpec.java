package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;

/**
 * A call that is left to Spark for a reason outside its pattern, such as an argument that is not a
 * constant. It has a verdict, like any other spec, and never a kernel.
 */
public record RefusedSpec(SqlFunction function, String pattern, Refusal reason) implements Spec {

  @Override
  public Verdict<Blueprint<?>> judge() {
    return Verdict.unsupported(reason);
  }
}
