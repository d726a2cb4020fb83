package dev.bellows.benchmarks.internal.csv;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.bellows.benchmarks.internal.parsers.Documents;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/**
 * FastCSV's callback API, which builds no record and makes a {@code String} only of the fields that
 * are read.
 *
 * <p>Its call for a single line builds a reader each time, so one reader takes all lines as a
 * stream. It thus decodes in bulk, but unlike the others has to find the ends of lines.
 */
final class FastCsv implements Parser {
  private final Iterator<Row> rows;

  FastCsv(Documents lines, int width, List<Column> columns) {
    rows =
        CsvReader.builder().build(new Handler(width, columns), new EndlessFile(lines)).iterator();
  }

  @Override
  public Row next() {
    return rows.next();
  }

  private static final class Handler extends AbstractBaseCsvCallbackHandler<Row> {
    private static final int SKIPPED = -1;

    private final Row row;

    /** Each field's place in the row. */
    private final int[] places;

    Handler(int width, List<Column> columns) {
      row = new Row(columns);
      places = new int[width];
      Arrays.fill(places, SKIPPED);
      for (int place = 0; place < columns.size(); place++) {
        places[columns.get(place).field()] = place;
      }
    }

    @Override
    protected void handleField(int field, char[] buffer, int offset, int length, boolean quoted) {
      if (places[field] != SKIPPED) {
        row.convert(places[field], new String(buffer, offset, length));
      }
    }

    @Override
    protected Row buildRecord() {
      return row;
    }
  }
}
