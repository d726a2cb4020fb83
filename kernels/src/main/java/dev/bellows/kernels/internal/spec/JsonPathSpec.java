package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.json.path.PathKernels;
import dev.bellows.kernels.internal.shape.PieceWriter;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;

/** {@code get_json_object(subject, path)}. The subject's collation does not matter to Spark. */
public record JsonPathSpec(String pattern) implements KernelSpec<PieceWriter> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named("get_json_object", "get_json_object(document, '$.line')")
          .explained(Syntax.JSON_PATH, asked -> new JsonPathSpec(asked.text()));

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  @Override
  public Shape shape() {
    return new Shape.Text();
  }

  @Override
  public Verdict<Blueprint<PieceWriter>> judge() {
    return PathKernels.getJsonObject(pattern);
  }

  @Override
  public SharedWork sharedWork() {
    return new SharedWork.Json();
  }
}
