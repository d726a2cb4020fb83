package dev.bellows.agent.internal.reader.csv;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.plan.adapter.CsvLineAdapter;
import dev.bellows.agent.internal.plan.adapter.DecodedLines;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.spark.Charsets;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.csv.FieldFinder;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.hadoop.io.Text;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.csv.CSVOptions;
import org.apache.spark.sql.catalyst.csv.UnivocityParser;
import org.apache.spark.sql.catalyst.util.FailureSafeParser;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Option;
import scala.collection.AbstractIterator;
import scala.collection.Iterator;

/**
 * The rows of a CSV file in UTF-8, after its header. It stands for Spark's iterator of them, and
 * decodes only the lines that go to Spark. Like Spark's, a row is valid until the next is asked
 * for.
 */
public final class FileRows extends AbstractIterator<InternalRow> {
  private static final int NO_COMMENT = 0x100;

  private final Iterator<Text> lines;
  private final LineGuard guard;
  private final FailureSafeParser<String> withMode;
  private final int comment;

  private final StructType schema;

  /** Made when the kernel answers its first line. */
  private @Nullable InternalRow kernelsRow;

  private @Nullable InternalRow next;
  private boolean hasEnded;

  private FileRows(
      Iterator<Text> lines, UnivocityParser parser, StructType schema, LineGuard guard) {
    this.lines = lines;
    this.guard = guard;
    CSVOptions options = parser.options();

    withMode =
        new FailureSafeParser<>(
            Scala.function((String line) -> Option.option2Iterable(guard.askSpark(line))),
            options.parseMode(),
            schema,
            options.columnNameOfCorruptRecord());
    comment = options.isCommentSet() ? options.comment() : NO_COMMENT;
    this.schema = schema;
  }

  /**
   * Returns null if Spark's iterator stays.
   *
   * @param strings what Spark's iterator reads
   * @param schema that of the rows
   */
  public static @Nullable FileRows open(
      Iterator<String> strings,
      UnivocityParser parser,
      StructType schema,
      Stage stage,
      AgentRuntime runtime) {
    Iterator<Text> lines = DecodedLines.bytesOf(strings);
    LineGuard guard =
        lines != null && needsNoDecoding(parser.options()) && fitsCells(schema, parser)
            ? LineGuard.open(parser, stage, runtime)
            : null;
    return guard == null ? null : new FileRows(requireNonNull(lines), parser, schema, guard);
  }

  /** With a {@code lineSep} of two characters, a record can end within one of Hadoop's lines. */
  private static boolean needsNoDecoding(CSVOptions options) {
    return Charsets.isUtf8(options.charset())
        && (options.lineSeparatorInRead().isEmpty()
            || options.lineSeparatorInRead().get().length == 1);
  }

  /** Whether a row is the parser's, with at most the corrupt record after it. */
  private static boolean fitsCells(StructType schema, UnivocityParser parser) {
    int parsed = CsvLineAdapter.requiredSchemaOf(parser).length();
    int corrupt =
        List.of(schema.fieldNames()).indexOf(parser.options().columnNameOfCorruptRecord());
    return corrupt < 0
        ? schema.length() == parsed
        : corrupt == parsed && schema.length() == parsed + 1;
  }

  @Override
  public boolean hasNext() {
    while (next == null && !hasEnded) {
      if (lines.hasNext()) {
        Text line = lines.next();
        next = isData(line.getBytes(), line.getLength()) ? rowOf(line) : null;
      } else {
        hasEnded = true;
        guard.close();
      }
    }
    return next != null;
  }

  @Override
  public InternalRow next() {
    if (!hasNext()) {
      throw new NoSuchElementException("next on empty iterator");
    }
    InternalRow row = requireNonNull(next);
    next = null;
    return row;
  }

  @Override
  @SuppressWarnings("unchecked")
  public <B> Iterator<B> map(Function1<InternalRow, B> function) {
    return super.map((Function1<InternalRow, B>) RowPacker.insteadOf(function, schema, guard));
  }

  /** Blank lines and comments give no row. */
  private boolean isData(byte[] line, int length) {
    int at = 0;
    while (at < length && FieldFinder.isBlank(line[at])) {
      at++;
    }
    return at < length && line[0] != comment;
  }

  private @Nullable InternalRow rowOf(Text line) {
    LineGuard.Answer answer = guard.answer(line.getBytes(), line.getLength());
    if (answer == LineGuard.Answer.ROW) {
      if (kernelsRow == null) {
        kernelsRow = new CellRow(guard.cells(), schema.length());
      }
      return kernelsRow;
    } else if (answer == LineGuard.Answer.NO_ROW) {
      return null;
    }
    Iterator<InternalRow> rows = withMode.parse(DecodedLines.decode(line));
    return rows.hasNext() ? rows.next() : null;
  }
}
