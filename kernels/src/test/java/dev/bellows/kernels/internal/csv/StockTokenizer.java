package dev.bellows.kernels.internal.csv;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvFormat;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import java.util.Arrays;
import java.util.List;

/** The oracle: univocity, as Spark's {@code CSVOptions} and {@code UnivocityParser} set it up. */
final class StockTokenizer {
  /** That of {@code from_csv}, under which even an LF is data. */
  static final String LINE_END = "\uFFFF";

  private static final int SPARKS_MAX_COLUMNS = 20_480;

  private final CsvParser parser;
  private final CsvDialect dialect;

  /**
   * @param longest no line is longer; arrays of Spark's sizes would take most of a test's time
   */
  StockTokenizer(CsvDialect dialect, Columns columns, int longest) {
    this.dialect = dialect;
    CsvParserSettings settings = new CsvParserSettings();
    CsvFormat format = settings.getFormat();
    format.setDelimiter(dialect.delimiter());
    format.setQuote(dialect.quote());
    format.setQuoteEscape(dialect.escape());
    format.setLineSeparator(LINE_END);
    if (dialect.comment() == null) {
      settings.setCommentProcessingEnabled(false);
    } else {
      format.setComment(dialect.comment());
    }
    settings.setIgnoreLeadingWhitespaces(dialect.trimsLeading());
    settings.setIgnoreTrailingWhitespaces(dialect.trimsTrailing());
    settings.setReadInputOnSeparateThread(false);
    settings.setInputBufferSize(Math.min(settings.getInputBufferSize(), longest + 1));
    settings.setMaxColumns(Math.min(SPARKS_MAX_COLUMNS, longest + columns.width() + 1));
    settings.setNullValue(dialect.nullValue());
    settings.setEmptyValue(dialect.emptyValue());
    settings.setMaxCharsPerColumn(-1);
    settings.setUnescapedQuoteHandling(UnescapedQuoteHandling.STOP_AT_DELIMITER);
    if (columns.prunes()) {
      settings.selectIndexes(
          columns.read().stream().map(Columns.Column::field).toArray(Integer[]::new));
    }
    parser = new CsvParser(settings);
  }

  /**
   * What Spark gets for a line.
   *
   * @param tokens with null for {@code nullValue}; null itself if there is no record
   * @param content what Spark would show as the corrupt record
   */
  record Reading(List<String> tokens, String content, boolean threw) {}

  Reading read(String line) {
    try {
      String[] tokens = parser.parseLine(line);
      if (tokens == null) {
        return new Reading(null, null, false);
      }
      List<String> values = Arrays.asList(tokens);
      values.replaceAll(token -> dialect.nullValue().equals(token) ? null : token);
      return new Reading(values, parser.getContext().currentParsedContent(), false);
    } catch (TextParsingException failure) {
      return new Reading(null, null, true);
    }
  }

  /** Reads the line that the agent's {@code Tokenizer} shows it for those that it has missed. */
  void catchUp(boolean endedInQuotes) {
    String quote = endedInQuotes ? String.valueOf(dialect.quote()) : "";
    read(quote + "é" + quote);
  }
}
