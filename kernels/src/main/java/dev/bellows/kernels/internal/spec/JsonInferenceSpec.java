package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.json.record.Dialect;
import dev.bellows.kernels.internal.json.record.RecordKernels;
import dev.bellows.kernels.internal.json.record.SchemaChecker;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.schema.SchemaText;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import java.util.List;

/**
 * Inferring the schema of JSON records. The answer is true for a record that adds nothing to it.
 *
 * @param times how Spark tries each string, if it infers timestamps
 * @param decodesAhead see {@link Dialect}
 */
public record JsonInferenceSpec(List<FieldType.Time> times, boolean decodesAhead)
    implements KernelSpec<SchemaChecker> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named("infer_json", "(SELECT max(typeof(struct(*))) FROM records)")
          .explained(
              Syntax.SCHEMA,
              asked ->
                  SchemaText.parse(asked.text()) == null
                      ? null
                      : new JsonInferenceSpec(List.of(), false));

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  /** Turning the readers off turns it off too. */
  @Override
  public List<String> functionNames() {
    return List.of(FUNCTION.name(), ReaderSpec.FUNCTION.name());
  }

  @Override
  public String pattern() {
    return times.isEmpty() ? "" : "inferTimestamp";
  }

  @Override
  public Shape shape() {
    return new Shape.Outcome(Primitive.BOOLEAN);
  }

  @Override
  public Verdict<Blueprint<SchemaChecker>> judge() {
    return RecordKernels.infer(times, decodesAhead);
  }
}
