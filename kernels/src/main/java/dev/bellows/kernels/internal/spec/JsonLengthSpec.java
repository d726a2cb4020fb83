package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.json.path.PathKernels;
import dev.bellows.kernels.internal.shape.OnMalformed;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.ValueParser;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;

/** {@code json_array_length(subject)}. */
public record JsonLengthSpec() implements KernelSpec<ValueParser> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named("json_array_length", "json_array_length(to_json(array(line, stamp)))")
          .explained(Syntax.JSON_PATH, asked -> new JsonLengthSpec());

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
    return new Shape.Value(Primitive.INT, OnMalformed.NULL);
  }

  @Override
  public Verdict<Blueprint<ValueParser>> judge() {
    return PathKernels.jsonArrayLength();
  }
}
