package dev.bellows.agent.internal.table;

import static java.util.Comparator.comparing;

import dev.bellows.agent.internal.runtime.counts.Line;
import dev.bellows.jfr.internal.totals.Totals;
import dev.bellows.text.internal.Printable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** What {@code bellows()} answers. */
final class Table {
  private static final int EXPRESSION_COLUMNS = 100;
  private static final Line OF_OTHER_SESSIONS =
      new Line("", "any", "(other sessions)", "A session sees the text of its own queries.");

  private final Map<Line, Totals> lines = new HashMap<>();

  /** For each line of a guard, the last reason why its rows went to Spark. */
  private final Map<Line, String> reasons = new HashMap<>();

  /**
   * @param ofAllSessions the oldest first
   * @param isShown whether the reader may see a session's text
   */
  Table(Map<Line, Totals> ofAllSessions, Predicate<String> isShown) {
    ofAllSessions.forEach(
        (line, totals) ->
            lines.merge(
                line.equals(Line.OTHERS)
                    ? line
                    : isShown.test(line.session()) ? keyOf(line) : OF_OTHER_SESSIONS,
                totals,
                Totals::plus));
  }

  static StructType schema() {
    return new StructType()
        .add("expression", DataTypes.StringType)
        .add("route", DataTypes.StringType)
        .add("rows", DataTypes.LongType)
        .add("kernel_rows", DataTypes.LongType)
        .add("bytes_saved", DataTypes.LongType)
        .add("seconds_saved", DataTypes.DoubleType)
        .add("mismatches", DataTypes.LongType)
        .add("executors_on", DataTypes.IntegerType)
        .add("executors", DataTypes.IntegerType)
        .add("reason", DataTypes.StringType);
  }

  /**
   * Mismatches come first, and then the most rows.
   *
   * @param whenEmpty the reason in the one row of a table without lines
   */
  List<Row> rows(String whenEmpty, int executorsOn, int executors) {
    if (lines.isEmpty()) {
      return List.of(
          RowFactory.create(
              null, null, null, 0L, null, null, 0L, executorsOn, executors, whenEmpty));
    }
    return lines.entrySet().stream()
        .sorted(
            comparing((Map.Entry<Line, Totals> line) -> line.getValue().mismatches() == 0)
                .thenComparingLong(line -> -line.getValue().rows())
                .thenComparing(line -> line.getKey().expression()))
        .map(line -> row(line.getKey(), line.getValue(), executorsOn, executors))
        .toList();
  }

  private Line keyOf(Line line) {
    boolean guarded = !line.route().equals(Line.SPARK);
    Line key = new Line("", line.route(), line.expression(), guarded ? "" : line.reason());
    if (guarded && !line.reason().isEmpty()) {
      reasons.put(key, line.reason());
    }
    return key;
  }

  /** The rows of an expression without a guard are not counted, which is not the same as none. */
  private Row row(Line line, Totals totals, int executorsOn, int executors) {
    boolean allOnSpark =
        line.route().equals(Line.KERNEL) && totals.rows() > 0 && totals.answeredRows() == 0;
    String reason = line.reason().isEmpty() ? reasons.get(line) : line.reason();
    if (reason == null && totals.rows() == 0) {
      reason = "No JVM with the agent has met a row of it.";
    } else if (reason == null && allOnSpark) {
      reason = "Admitted. Its rows were too few for a kernel, or were declined.";
    }
    return RowFactory.create(
        Printable.abridged(line.expression(), EXPRESSION_COLUMNS),
        allOnSpark ? Line.SPARK : line.route(),
        totals.rows() == 0 ? null : totals.rows(),
        totals.answeredRows(),
        totals.bytes().known() ? totals.bytes().sum() : null,
        totals.nanos().known() ? Math.round(totals.nanos().sum() / 1e6) / 1e3 : null,
        totals.mismatches(),
        executorsOn,
        executors,
        reason);
  }
}
