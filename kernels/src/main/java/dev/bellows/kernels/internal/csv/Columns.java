package dev.bellows.kernels.internal.csv;

import dev.bellows.kernels.internal.schema.FieldType;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Which fields of a line a query reads, and as what.
 *
 * @param width how many fields a line has
 * @param prunes whether Spark's tokenizer skips the others, so that it does not count them either
 * @param read in the order of the row
 */
public record Columns(int width, boolean prunes, List<Column> read) {
  /**
   * One that is read. If no kernel has its type, Spark's code converts its fields.
   *
   * @param field its place in the line
   */
  public record Column(int field, FieldType type, boolean nullable) {}

  /** Every field, in the order of the line. */
  public static Columns all(List<FieldType> types) {
    return new Columns(
        types.size(),
        false,
        IntStream.range(0, types.size()).mapToObj(i -> new Column(i, types.get(i), true)).toList());
  }

  public List<FieldType> types() {
    return read.stream().map(Column::type).toList();
  }

  /** How many of a line's first fields hold all that are read. */
  int reach() {
    return 1 + read.stream().mapToInt(Column::field).max().orElse(0);
  }
}
