package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.csv.Columns;
import dev.bellows.kernels.internal.csv.CsvDialect;
import dev.bellows.kernels.internal.csv.CsvKernels;
import dev.bellows.kernels.internal.csv.LineParser;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.schema.SchemaText;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.spec.SqlFunction.Question;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of a CSV file or of a dataset of CSV strings, or the argument of {@code from_csv}.
 *
 * @param isArgument whether it is the last of these
 */
public record CsvLineSpec(Columns columns, CsvDialect dialect, boolean isArgument)
    implements KernelSpec<LineParser> {
  public static final SqlFunction FROM_CSV =
      SqlFunction.named("from_csv", "from_csv(fields, 'line STRING, stamp TIMESTAMP')")
          .explained(Syntax.SCHEMA, question -> asked(question, true));

  public static final SqlFunction READ_CSV =
      SqlFunction.named("read_csv", "(SELECT sum(hash(*)) FROM lines)", "csv")
          .explained(Syntax.SCHEMA, question -> asked(question, false));

  private static final int BYTES_PER_COLUMN = 60;

  @Override
  public SqlFunction function() {
    return isArgument ? FROM_CSV : READ_CSV;
  }

  /** Turning the readers off turns it off too. */
  @Override
  public List<String> functionNames() {
    return List.of(function().name(), ReaderSpec.FUNCTION.name());
  }

  @Override
  public String pattern() {
    return new FieldType.Struct(List.of(), columns.types()).outline();
  }

  @Override
  public Shape shape() {
    return new Shape.Nested();
  }

  @Override
  public Verdict<Blueprint<LineParser>> judge() {
    return CsvKernels.read(columns, dialect);
  }

  @Override
  public int weight() {
    return KernelSpec.super.weight() + BYTES_PER_COLUMN * columns.read().size();
  }

  /** Null unless the question is a list of columns, none of which is nested. */
  static @Nullable KernelSpec<?> asked(Question question, boolean isArgument) {
    return SchemaText.parse(question.text()) instanceof FieldType.Struct row
            && row.parts().stream().allMatch(column -> column.parts().isEmpty())
        ? new CsvLineSpec(Columns.all(row.parts()), CsvDialect.DEFAULT, isArgument)
        : null;
  }
}
