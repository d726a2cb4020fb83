package dev.bellows.agent.internal.table;

import dev.bellows.text.internal.Printable;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * What {@code bellows()} answers.
 *
 * @param whenEmpty the reason in the one row of a table without lines
 */
record Table(List<TableLine> lines, String whenEmpty, int executorsWithAgent, int executors) {
  private static final int EXPRESSION_COLUMNS = 100;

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

  List<Row> rows() {
    if (lines.isEmpty()) {
      return List.of(row(null, null, Totals.NONE, whenEmpty));
    }
    return lines.stream()
        .map(
            line ->
                row(
                    Printable.abridged(line.expression(), EXPRESSION_COLUMNS),
                    line.route(),
                    line.totals(),
                    line.reason()))
        .toList();
  }

  /** The rows of an expression without a guard are not counted, which is not the same as none. */
  private Row row(
      @Nullable String expression, @Nullable String route, Totals totals, @Nullable String reason) {
    Long nanos = totals.nanosSaved();
    return RowFactory.create(
        expression,
        route,
        totals.rows() == 0 ? null : totals.rows(),
        totals.kernelRows(),
        totals.bytesSaved(),
        nanos == null ? null : Math.round(nanos / 1e6) / 1e3,
        totals.mismatches(),
        executorsWithAgent,
        executors,
        reason);
  }
}
