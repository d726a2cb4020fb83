package dev.bellows.benchmarks.internal.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import dev.bellows.benchmarks.internal.parsers.Document;
import dev.bellows.benchmarks.internal.parsers.Documents;
import dev.bellows.kernels.internal.csv.FieldFinder;
import java.util.List;

/**
 * univocity with Spark's settings, called as Spark calls it: {@code parseLine} on a decoded line. A
 * text stays a {@code String}, which Spark would go on to encode.
 */
final class Univocity implements Parser {
  private final Documents lines;
  private final CsvParser parser;
  private final Row row;

  Univocity(Documents lines, int width, List<Column> columns) {
    this.lines = lines;
    row = new Row(columns);
    CsvParserSettings settings = new CsvParserSettings();
    settings.getFormat().setQuoteEscape('"');
    settings.setCommentProcessingEnabled(false);
    settings.setIgnoreLeadingWhitespaces(false);
    settings.setIgnoreTrailingWhitespaces(false);
    settings.setReadInputOnSeparateThread(false);
    settings.setMaxColumns(FieldFinder.MOST_FIELDS);
    settings.setMaxCharsPerColumn(-1);
    settings.setNullValue("");
    settings.setEmptyValue("");
    settings.setUnescapedQuoteHandling(UnescapedQuoteHandling.STOP_AT_DELIMITER);
    if (columns.size() < width) {
      settings.selectIndexes(columns.stream().map(Column::field).toArray(Integer[]::new));
    }
    parser = new CsvParser(settings);
  }

  @Override
  public Row next() {
    Document line = lines.next();
    String[] fields = parser.parseLine(new String(line.bytes(), 0, line.length(), UTF_8));
    for (int place = 0; place < fields.length; place++) {
      row.convert(place, fields[place]);
    }
    return row;
  }
}
