package dev.bellows.kernels.internal.csv;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.schema.FieldType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shows that a line leaves the types that Spark has inferred so far as they are: each of its fields
 * is null, or can be read as its column's type. The outcome is {@link #FITS}, or the line is
 * declined.
 */
public final class TypeChecker extends Worker {
  public static final int FITS = 1;

  /** Spark's word on a field that no kernel reads. */
  public interface Referee {
    boolean keepsType(int column, String field);
  }

  private final CsvKernels.Shared shared;
  private final Allowance scratch;
  private @Nullable LineParser parser;

  TypeChecker(CsvKernels.Shared shared, Allowance scratch) {
    this.shared = shared;
    this.scratch = scratch;
  }

  /** Takes the types so far. A string fits anything, and so do fields beyond the last type. */
  public void expect(List<FieldType> types, Referee referee) {
    List<Columns.Column> open =
        Columns.all(types).read().stream()
            .filter(column -> !(column.type() instanceof FieldType.Text))
            .toList();
    parser = new LineParser(new Columns(types.size(), true, open), shared, scratch);
    parser.onlyCheck((place, field) -> referee.keepsType(open.get(place).field(), field));
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    return parser == null || parser.run(bytes, from, to) == DECLINED ? DECLINED : FITS;
  }

  @Override
  public void shrink() {
    if (parser != null) {
      parser.shrink();
    }
  }
}
