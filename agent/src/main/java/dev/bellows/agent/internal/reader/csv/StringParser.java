package dev.bellows.agent.internal.reader.csv;

import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.plan.adapter.CsvLineAdapter;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.evaluator.SparkValues;
import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.kernels.internal.csv.Cells;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.csv.UnivocityParser;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.runtime.AbstractFunction1;

/**
 * Stands for a CSV parser's function of a line as a {@code String}: that of {@code from_csv}, of a
 * dataset, and of a file that {@link FileRows} does not take.
 */
public final class StringParser extends AbstractFunction1<String, Option<InternalRow>> {

  private final LineGuard guard;

  /** Spark's parser returns this one row for each line, and whoever keeps it sees that. */
  private final Option<InternalRow> sparksRow;

  private final @Nullable Object[] values;

  @SuppressWarnings("unchecked")
  private StringParser(UnivocityParser parser, LineGuard guard) {
    this.guard = guard;

    sparksRow = (Option<InternalRow>) PrivateMembers.get(parser, "requiredRow");
    values = ((GenericInternalRow) sparksRow.get()).values();
  }

  /** Returns null if the parser's lines are left to Spark. */
  public static @Nullable StringParser open(
      UnivocityParser parser, Stage stage, AgentRuntime runtime) {
    // For a count, Spark does not look at its lines.
    LineGuard guard =
        CsvLineAdapter.requiredSchemaOf(parser).isEmpty()
            ? null
            : LineGuard.open(parser, stage, runtime);
    return guard == null ? null : new StringParser(parser, guard);
  }

  @Override
  public Option<InternalRow> apply(String line) {
    LineGuard.Answer answer = guard.answer(line);
    if (answer != LineGuard.Answer.ROW) {
      return answer == LineGuard.Answer.NONE ? guard.askSpark(line) : Option.empty();
    }
    Cells cells = guard.cells();
    for (int i = 0; i < values.length; i++) {
      values[i] = cells.boxed(i, SparkValues.INSTANCE);
    }
    return sparksRow;
  }
}
