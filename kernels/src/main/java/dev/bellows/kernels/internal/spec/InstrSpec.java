package dev.bellows.kernels.internal.spec;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.regex.function.PositionFinder;
import dev.bellows.kernels.internal.regex.function.RegexKernels;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;

/** {@code regexp_instr(subject, pattern, group)}. Spark ignores the group. */
public record InstrSpec(String pattern, int collation) implements KernelSpec<PositionFinder> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named("regexp_instr", "regexp_instr(line, r'[a-z]+=')")
          .explained(Syntax.REGEX, asked -> new InstrSpec(asked.text(), UTF8_BINARY));

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  @Override
  public Shape shape() {
    return new Shape.Outcome(Primitive.INT);
  }

  @Override
  public Verdict<Blueprint<PositionFinder>> judge() {
    return RegexKernels.instr(pattern, collation);
  }
}
