package dev.bellows.benchmarks.internal.csv;

import static java.util.Objects.requireNonNull;

import dev.bellows.benchmarks.internal.parsers.Document;
import dev.bellows.benchmarks.internal.parsers.Documents;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.csv.Cells;
import dev.bellows.kernels.internal.csv.Columns;
import dev.bellows.kernels.internal.csv.CsvDialect;
import dev.bellows.kernels.internal.csv.CsvKernels;
import dev.bellows.kernels.internal.csv.LineParser;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.schema.FieldType;
import java.util.List;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * The kernel of {@code read_csv}. It checks a text's UTF-8 and does not decode it: the text is a
 * {@code UTF8String} over the line's own bytes, or over a copy if it had doubled quotes.
 */
final class Bellows implements Parser {
  /** Spark's defaults, with {@code escape} set to the quote. */
  private static final CsvDialect DIALECT =
      new CsvDialect(",", '"', '"', null, false, false, "", "", CsvDialect.DEFAULT.nonNumbers());

  private final Documents lines;
  private final LineParser kernel;
  private final Row row;

  Bellows(Documents lines, int width, List<Column> columns, Simd simd) {
    this.lines = lines;
    row = new Row(columns);
    List<Columns.Column> read =
        columns.stream()
            .map(column -> new Columns.Column(column.field(), fieldType(column.type()), true))
            .toList();
    Columns chosen = new Columns(width, /* prunes= */ read.size() < width, read);
    kernel = requireNonNull(CsvKernels.read(chosen, DIALECT).product()).build(simd).newWorker();
    kernel.serve(row, (place, field) -> false, null);
  }

  @Override
  public Row next() {
    Document line = lines.next();
    if (kernel.run(line.bytes(), 0, line.length()) != LineParser.BUILT) {
      throw new IllegalStateException("The kernel declines a line");
    }
    Cells cells = kernel.cells();
    for (int place = 0; place < row.size(); place++) {
      byte[] text = cells.textArray(place);
      if (text == null) {
        row.setNumber(place, cells.number(place));
      } else {
        row.setText(
            place, UTF8String.fromBytes(text, cells.textStart(place), cells.textLength(place)));
      }
    }
    return row;
  }

  private static FieldType fieldType(Type type) {
    return switch (type) {
      case STRING -> new FieldType.Text();
      case BIGINT -> new FieldType.Numeric(NumberType.BIGINT, 0, 0);
      case DOUBLE -> new FieldType.Numeric(NumberType.DOUBLE, 0, 0);
    };
  }
}
