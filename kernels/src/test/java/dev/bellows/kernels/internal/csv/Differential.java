package dev.bellows.kernels.internal.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.fail;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.csv.StockTokenizer.Reading;
import dev.bellows.kernels.internal.shape.PlainValues;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Holds one parser of string columns against Spark's tokenizer, over a run of lines. One tokenizer
 * sees them all. Another sees only those that are declined, as under the agent, and has to read
 * them in the same way.
 */
final class Differential {
  private final CsvDialect dialect;
  private final Columns columns;
  private final int longest;
  private final LineParser parser;
  private final StockTokenizer stock;
  private final StockTokenizer guarded;

  private boolean isAhead;
  private boolean endedInQuotes;
  private boolean hasThrown;
  private String before = "";
  private int answered;

  /**
   * @param longest no line is longer
   */
  Differential(CsvDialect dialect, Columns columns, Simd simd, int longest) {
    this.dialect = dialect;
    this.columns = columns;
    this.longest = longest;
    parser = CsvKernels.read(columns, dialect).product().build(simd).newWorker();
    parser.serve(this, parser.cells()::setObject, null);
    stock = new StockTokenizer(dialect, columns, longest);
    guarded = new StockTokenizer(dialect, columns, longest);
  }

  int answered() {
    return answered;
  }

  /** Takes the next line, and returns whether the kernel has answered it. */
  boolean check(Row line) {
    // After an error the tokenizer starts anew, and the agent leaves it the next line.
    if (hasThrown || parser.run(line.bytes(), line.from(), line.to()) == Worker.DECLINED) {
      checkDeclined(line.text());
      return false;
    }
    answered++;
    isAhead = true;
    endedInQuotes = parser.endedInQuotes();
    compare(line.text(), cells(), requiredOf(stock.read(line.text())));
    before = line.text();
    return true;
  }

  /** The same, and an answer has to hold for a tokenizer's first line too. */
  boolean checkAlsoAsFirst(Row line) {
    if (!check(line)) {
      return false;
    }
    Reading first = new StockTokenizer(dialect, columns, longest).read(line.text());
    compare(line.text(), cells(), requiredOf(first));
    return true;
  }

  /** Takes the next line as one that the kernel has declined, as it may any for a field's type. */
  void checkDeclined(String line) {
    // The tokenizer returns from an empty line before it does anything.
    if (line.isEmpty()) {
      return;
    }
    if (isAhead) {
      guarded.catchUp(endedInQuotes);
    }
    isAhead = false;
    Reading expected = stock.read(line);
    hasThrown = expected.threw();
    compare(line, guarded.read(line), expected);
    before = line;
  }

  private List<Object> cells() {
    Cells cells = parser.cells();
    List<Object> values = new ArrayList<>();
    for (int place = 0; place < columns.read().size(); place++) {
      Object value = cells.boxed(place, new PlainValues());
      byte[] text = cells.textArray(place);
      int start = cells.textStart(place);
      boolean isMalformed =
          text != null
              && !Arrays.equals(
                  Arrays.copyOfRange(text, start, start + cells.textLength(place)),
                  ((String) value).getBytes(UTF_8));
      values.add(isMalformed ? "bytes that are not UTF-8" : value);
    }
    return values;
  }

  /** The tokens of the columns that are read, unless Spark takes the line for malformed. */
  private Object requiredOf(Reading reading) {
    List<String> tokens = reading.tokens();
    if (tokens == null || (!columns.prunes() && tokens.size() != columns.width())) {
      return reading;
    }
    return columns.prunes()
        ? tokens
        : columns.read().stream().map(column -> tokens.get(column.field())).toList();
  }

  private void compare(String line, Object actual, Object expected) {
    if (!Objects.equals(actual, expected)) {
      fail(
          "%s after %s gives %s, and in Spark %s, with %s and %s",
          Row.of(line), Row.of(before), actual, expected, dialect, columns);
    }
  }
}
