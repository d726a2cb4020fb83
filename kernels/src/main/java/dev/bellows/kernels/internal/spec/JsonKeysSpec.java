package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.json.path.PathKernels;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.TreeParser;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;

/** {@code json_object_keys(subject)}. */
public record JsonKeysSpec() implements KernelSpec<TreeParser> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named("json_object_keys", "json_object_keys(document)")
          .explained(Syntax.JSON_PATH, asked -> new JsonKeysSpec());

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  @Override
  public String pattern() {
    return "";
  }

  @Override
  public Shape shape() {
    return new Shape.Nested();
  }

  @Override
  public Verdict<Blueprint<TreeParser>> judge() {
    return PathKernels.jsonObjectKeys();
  }
}
