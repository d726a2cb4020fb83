package dev.bellows.agent.internal.reader.csv;

import com.univocity.parsers.common.ParsingContext;
import com.univocity.parsers.common.input.AbstractCharInputReader;
import com.univocity.parsers.csv.CsvFormat;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import dev.bellows.agent.internal.reader.Encoding;
import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.kernels.internal.csv.FieldFinder;
import org.jspecify.annotations.Nullable;

/**
 * Spark's tokenizer, as far as one line bears on the next. A kernel takes lines that it would have
 * seen, and it is to read the others as if it had.
 */
final class Tokenizer {

  private final CsvParser tokenizer;
  private final CsvFormat format;

  private @Nullable ParsingContext context;
  private @Nullable AbstractCharInputReader input;
  private boolean isAtRest;

  Tokenizer(CsvParser tokenizer) {
    this.tokenizer = tokenizer;
    format = ((CsvParserSettings) PrivateMembers.get(tokenizer, "settings")).getFormat();
    look();
  }

  /**
   * Whether it is going to read the next line from its start. After a line in whose middle a record
   * has ended, it starts the next one at that place.
   */
  boolean isAtRest() {
    return isAtRest;
  }

  /** Call it after each line that the tokenizer may have seen. */
  @SuppressWarnings("ReferenceEquality")
  void look() {
    ParsingContext now = tokenizer.getContext();
    if (now != context) {
      context = now;
      input = (AbstractCharInputReader) PrivateMembers.find(tokenizer, "input");
    }
    isAtRest = now == null || (!now.isStopped() && input != null && input.i == 0);
  }

  /** The line in UTF-8, or null if it is for the tokenizer alone. */
  byte @Nullable [] bytesOf(String line) {
    return line.indexOf(format.getNormalizedNewline()) < 0
            && line.indexOf(format.getLineSeparatorString().charAt(0)) < 0
        ? Encoding.of(line, FieldFinder.LONGEST_LINE)
        : null;
  }

  /**
   * Leaves it as plain lines would have. It treats its first line in its own way, and remembers
   * whether the last one ended with a closing quote.
   */
  void catchUp(boolean endedInQuotes) {
    String quote = endedInQuotes ? String.valueOf(format.getQuote()) : "";
    // Of all options, only lineSep can be a character beyond ASCII.
    char data = format.getNormalizedNewline() == '\u00e9' ? '\u00e8' : '\u00e9';
    tokenizer.parseLine(quote + data + quote);
    // Spark takes this text after each line. Left there, it would be the next corrupt record's.
    tokenizer.getContext().currentParsedContent();
  }
}
