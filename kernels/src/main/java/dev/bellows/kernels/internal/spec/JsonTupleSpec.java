package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.json.path.PathKernels;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.TreeParser;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import java.util.List;

/** {@code json_tuple(subject, name, ...)}. */
public record JsonTupleSpec(List<String> names) implements KernelSpec<TreeParser> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named("json_tuple", "json_tuple(document, 'line')")
          .explained(Syntax.JSON_PATH, asked -> new JsonTupleSpec(List.of(asked.text())));

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  @Override
  public String pattern() {
    return String.join(", ", names);
  }

  @Override
  public Shape shape() {
    return new Shape.Nested();
  }

  @Override
  public Verdict<Blueprint<TreeParser>> judge() {
    return PathKernels.jsonTuple(names);
  }
}
