package dev.bellows.kernels.internal.spec;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.regex.function.RegexKernels;
import dev.bellows.kernels.internal.regex.function.Replacer;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;

/** {@code regexp_replace(subject, pattern, replacement, position)}. */
public record ReplaceSpec(String pattern, String replacement, int position, int collation)
    implements KernelSpec<Replacer> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named("regexp_replace", "regexp_replace(line, r'(\\d+) ms', '<$1>')")
          .explained(
              Syntax.REGEX,
              asked -> new ReplaceSpec(asked.text(), asked.replacement(), 1, UTF8_BINARY));

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  @Override
  public Shape shape() {
    return new Shape.Text();
  }

  @Override
  public Verdict<Blueprint<Replacer>> judge() {
    return RegexKernels.replace(pattern, replacement, position, collation);
  }

  @Override
  public int weight() {
    return KernelSpec.super.weight() + 2 * replacement.length();
  }
}
