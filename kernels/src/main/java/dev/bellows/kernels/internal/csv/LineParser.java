package dev.bellows.kernels.internal.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.number.ExactNumber;
import dev.bellows.kernels.internal.number.FieldNumber;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.schema.FieldFilter;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.shape.TreeParser;
import dev.bellows.kernels.internal.text.TextBuffer;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes of a line the row that Spark's parser makes of it, or NULL if a filter drops it. The row is
 * the same object each time.
 */
public final class LineParser extends TreeParser {
  private final CsvDialect dialect;
  private final FieldFinder finder;
  private final Column[] columns;
  private final Cells cells;
  private final FieldNumber number = new FieldNumber();
  private final TextBuffer unescaped;
  private final byte quote;
  private final boolean trims;
  private final byte[] nullValue;
  private final byte[] emptyValue;

  /** Whether a field that is a short number can be neither quoted nor {@code nullValue}. */
  private final boolean digitsAreData;

  /** Whether it pays to check a line's UTF-8 in one go. */
  private final boolean isMostlyText;

  /** With all columns pruned, Spark gives an empty row whatever a line holds. */
  private final boolean onlyCounts;

  private boolean onlyChecks;
  private @Nullable Object row;
  private @Nullable FieldFilter filter;

  private static final class Column {
    final int field;
    final boolean nullable;
    final boolean isText;
    final Converter converter;

    /** Null unless the column has a number's type. */
    final FieldType.@Nullable Numeric numeric;

    boolean isFiltered;

    Column(Columns.Column column, Converter converter) {
      field = column.field();
      nullable = column.nullable();
      isText = column.type() instanceof FieldType.Text;
      this.converter = converter;
      numeric = column.type() instanceof FieldType.Numeric type ? type : null;
    }
  }

  LineParser(Columns read, CsvKernels.Shared shared, Allowance scratch) {
    dialect = shared.dialect();
    finder = new FieldFinder(dialect, read, shared.scanners());
    cells = new Cells(read.types());
    onlyCounts = read.prunes() && read.read().isEmpty();
    unescaped = new TextBuffer(scratch);
    quote = (byte) dialect.quote();
    trims = dialect.trimsLeading() || dialect.trimsTrailing();
    nullValue = dialect.nullValue().getBytes(UTF_8);
    emptyValue = dialect.emptyValue().getBytes(UTF_8);
    digitsAreData =
        !number.read(nullValue, 0, nullValue.length) && "-.0123456789".indexOf(quote) < 0;
    Map<FieldType, Converter> converters = new HashMap<>();
    columns =
        read.read().stream()
            .map(
                column ->
                    new Column(
                        column,
                        converters.computeIfAbsent(
                            column.type(), type -> Converter.of(type, shared))))
            .toArray(Column[]::new);
    isMostlyText = 2 * Stream.of(columns).filter(column -> column.isText).count() >= read.reach();
  }

  /** Where each line's values go. */
  public Cells cells() {
    return cells;
  }

  /**
   * Call it before the first line.
   *
   * @param ofCells what filters are shown, and the answer to a line that passes them
   */
  public void serve(Object ofCells, Cells.SparksConverters sparks, @Nullable FieldFilter pushed) {
    row = ofCells;
    cells.sparks = sparks;
    filter = pushed;
    for (int place = 0; place < columns.length; place++) {
      columns[place].isFiltered = pushed != null && pushed.needs(place);
    }
  }

  /** Call it in the place of {@link #serve} if only the outcome counts, and no value. */
  void onlyCheck(Cells.SparksConverters sparks) {
    cells.sparks = sparks;
    onlyChecks = true;
  }

  /** Whether the last line ended with a closing quote, where that bears on the next. */
  public boolean endedInQuotes() {
    return finder.endedInQuotes();
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    if (onlyCounts && !onlyChecks) {
      return answer(row);
    }
    int count = finder.find(bytes, from, to);
    if (count == FieldFinder.NOT_PLAIN) {
      return DECLINED;
    }
    int[] separators = finder.separators;
    boolean isValid = isMostlyText && Utf8.isValid(bytes, from, separators[count]);
    unescaped.clear();
    // The commonest fields take no call. Any field can go through read.
    for (int place = 0; place < columns.length; place++) {
      Column column = columns[place];
      int start = column.field < count ? separators[column.field] + 1 : to;
      int end = column.field < count ? separators[column.field + 1] : to;
      FieldType.Numeric numeric = column.numeric;
      boolean isDone;
      if (numeric == null) {
        isDone =
            column.isText
                && isBare(bytes, start, end)
                && (isValid || Utf8.isValid(bytes, start, end))
                && cells.setText(place, bytes, start, end);
      } else if (end - start > Long.BYTES) {
        isDone = digitsAreData && number.read(bytes, start, end) && keepsNumber(numeric, place);
      } else if (onlyChecks && numeric.type() == NumberType.DOUBLE) {
        isDone = digitsAreData && FieldNumber.isShort(bytes, start, end);
      } else {
        isDone =
            digitsAreData && number.readShort(bytes, start, end) && keepsNumber(numeric, place);
      }
      if (!isDone && !read(column, place, bytes, start, end)) {
        return DECLINED;
      } else if (column.isFiltered) {
        FieldFilter.Finding finding = requireNonNull(filter).test(requireNonNull(row), place);
        if (finding != FieldFilter.Finding.GOES_ON) {
          return finding == FieldFilter.Finding.DROPPED ? answer(null) : DECLINED;
        }
      }
    }
    return answer(row);
  }

  @Override
  public void shrink() {
    unescaped.shrink();
  }

  /** Whether a field certainly stands for its own bytes. */
  private boolean isBare(byte[] line, int from, int to) {
    return from < to && line[from] != quote && to - from != nullValue.length && !trims;
  }

  /** Whether the number that was just read fits the column's type as it is. */
  private boolean keepsNumber(FieldType.Numeric type, int place) {
    long value = number.as(type.type(), type.precision(), type.scale());
    return value != ExactNumber.NO_FIT && cells.setNumber(place, value);
  }

  private boolean read(Column column, int place, byte[] line, int from, int to) {
    int start = from;
    int end = to;
    if (trims) {
      start = dialect.trimsLeading() ? finder.skipBlanks(line, from, to) : from;
      end = dialect.trimsTrailing() ? FieldFinder.trimEnd(line, start, to) : to;
    }
    if (start == end) {
      return column.nullable && cells.setObject(place, null);
    }
    byte[] text = line;
    if (line[start] == quote) {
      start++;
      end = FieldFinder.trimEnd(line, start, end) - 1;
      if (start == end) {
        text = emptyValue;
        start = 0;
        end = emptyValue.length;
      } else if (finder.sawEscape) {
        int written = unescaped.length();
        if (!unescape(line, start, end)) {
          return false;
        }
        text = unescaped.bytes();
        start = written;
        end = unescaped.length();
      }
    }
    if (end - start == nullValue.length
        && Arrays.equals(text, start, end, nullValue, 0, nullValue.length)) {
      return column.nullable && cells.setObject(place, null);
    }
    return (column.numeric != null
            && number.read(text, start, end)
            && keepsNumber(column.numeric, place))
        || column.converter.convert(text, start, end, cells, place);
  }

  /** Adds what stands between a field's quotes to {@link #unescaped}, if that has room. */
  private boolean unescape(byte[] line, int from, int to) {
    byte escape = (byte) dialect.escape();
    int copied = from;
    int at = from;
    while (at < to) {
      int plain = Words.firstMarked(Words.markFirst(Words.getPadded(line, at), escape));
      at += plain;
      if (plain < Long.BYTES && at < to) {
        if (line[at + 1] == quote || line[at + 1] == escape) {
          unescaped.add(line, copied, at);
          copied = ++at;
        }
        at++;
      }
    }
    unescaped.add(line, copied, to);
    return !unescaped.isSpoiled();
  }
}
