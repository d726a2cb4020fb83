package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.csv.CsvDialect;
import dev.bellows.kernels.internal.csv.CsvKernels;
import dev.bellows.kernels.internal.csv.TypeChecker;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import java.util.List;

/**
 * Inferring the types of CSV columns. The answer is true for a line that changes none of them.
 *
 * @param times how Spark reads each type of time
 */
public record CsvInferenceSpec(List<FieldType> times, CsvDialect dialect)
    implements KernelSpec<TypeChecker> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named("infer_csv", "(SELECT max(typeof(struct(*))) FROM lines)")
          .explained(
              Syntax.SCHEMA,
              asked ->
                  CsvLineSpec.asked(asked, false) == null
                      ? null
                      : new CsvInferenceSpec(List.of(), CsvDialect.DEFAULT));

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
    return "";
  }

  @Override
  public Shape shape() {
    return new Shape.Outcome(Primitive.BOOLEAN);
  }

  @Override
  public Verdict<Blueprint<TypeChecker>> judge() {
    return CsvKernels.infer(times, dialect);
  }
}
