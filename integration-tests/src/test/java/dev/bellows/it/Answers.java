package dev.bellows.it;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.execution.SQLExecution;
import org.apache.spark.sql.streaming.StreamingQueryException;
import org.apache.spark.sql.streaming.Trigger;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import scala.Option;

/**
 * Writes a query's rows or its error as lines that are equal only if the answers are.
 *
 * <p>It reads Spark's internal rows. A {@link Row} would not do: its strings have been repaired,
 * and it prints NULL as it prints the text "null".
 */
public final class Answers {
  private static final String ERROR = "ERROR ";
  private static final int SHOWN_ROWS = 3;

  private Answers() {}

  /** The query's rows, or else its error. */
  public static List<String> of(Supplier<Dataset<Row>> query) {
    try {
      return rows(query.get());
    } catch (Exception | AssertionError thrown) {
      return error(thrown);
    }
  }

  public static boolean isError(List<String> answer) {
    return !answer.isEmpty() && answer.get(0).startsWith(ERROR);
  }

  /** A line for each row, in Spark's order. */
  public static List<String> rows(Dataset<Row> query) {
    QueryExecution execution = query.queryExecution();
    // As in collect(), this hands the session's settings to the tasks.
    InternalRow[] rows =
        SQLExecution.withNewExecutionId(
            execution, Option.apply("collect"), () -> execution.executedPlan().executeCollect());
    StructType schema = query.schema();
    return Arrays.stream(rows).map(row -> struct(row, schema)).toList();
  }

  /** A line for each row that a stream has now. */
  public static List<String> ofStream(Dataset<Row> stream) {
    List<String> rows = new ArrayList<>();
    VoidFunction2<Dataset<Row>, Long> keep = (batch, number) -> rows.addAll(rows(batch));
    try {
      stream
          .writeStream()
          .trigger(Trigger.AvailableNow())
          .foreachBatch(keep)
          .start()
          .awaitTermination();
    } catch (StreamingQueryException | TimeoutException e) {
      throw new IllegalStateException(e);
    }
    return rows;
  }

  /** The first lines in which two answers differ, each under the name of its run. */
  public static Optional<String> difference(
      String name, List<String> answer, String otherName, List<String> other) {
    return IntStream.range(0, Math.max(answer.size(), other.size()))
        .filter(i -> !line(answer, i).equals(line(other, i)))
        .limit(SHOWN_ROWS)
        .mapToObj(
            i ->
                "line %d, %s: %s%nline %d, %s: %s%n"
                    .formatted(i + 1, name, line(answer, i), i + 1, otherName, line(other, i)))
        .reduce(String::concat);
  }

  /** A line with the class and the message of the error, and one for each of its causes. */
  public static List<String> error(Throwable thrown) {
    List<String> lines = new ArrayList<>();
    for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
      String message = String.valueOf(cause.getMessage());
      if (cause instanceof NullPointerException && message.startsWith("Cannot ")) {
        // The JVM's own message quotes the code, which is the guard's.
        lines.add(ERROR + cause.getClass().getName());
      } else if (cause.getCause() != null && message.equals(cause.getCause().toString())) {
        // A wrapper, as around a broadcast, repeats its cause, which may quote a stack trace.
        lines.add(ERROR + cause.getClass().getName());
      } else if (cause.getCause() == null || !message.startsWith("Job aborted")) {
        // The scheduler's wrapper only adds the numbers of the stage and the task.
        lines.add(ERROR + cause.getClass().getName() + ": " + escaped(message));
      }
    }
    return lines;
  }

  private static String line(List<String> answer, int index) {
    return index < answer.size() ? answer.get(index) : "(no line)";
  }

  private static String value(SpecializedGetters values, int index, DataType type) {
    if (values.isNullAt(index)) {
      return "NULL";
    }
    Object value = values.get(index, type);
    if (type instanceof StructType fields) {
      return struct((InternalRow) value, fields);
    } else if (type instanceof ArrayType array) {
      return array((ArrayData) value, array.elementType());
    } else if (type instanceof MapType map) {
      MapData entries = (MapData) value;
      return array(entries.keyArray(), map.keyType())
          + " -> "
          + array(entries.valueArray(), map.valueType());
    } else if (value instanceof UTF8String text) {
      return quoted(text.getBytes());
    } else if (value instanceof byte[] bytes) {
      return quoted(bytes);
    } else if (value instanceof Double number && number.isNaN()) {
      return "NaN:" + Long.toHexString(Double.doubleToRawLongBits(number));
    } else if (value instanceof Float number && number.isNaN()) {
      return "NaN:" + Integer.toHexString(Float.floatToRawIntBits(number));
    }
    // Any other number prints in full, with its scale and the sign of a zero. Times are numbers.
    return value.toString();
  }

  private static String struct(InternalRow row, StructType type) {
    return "(" + list(type.size(), i -> value(row, i, type.fields()[i].dataType())) + ")";
  }

  private static String array(ArrayData array, DataType elementType) {
    return "[" + list(array.numElements(), i -> value(array, i, elementType)) + "]";
  }

  private static String list(int size, IntFunction<String> item) {
    return IntStream.range(0, size).mapToObj(item).collect(joining(", "));
  }

  private static String quoted(byte[] bytes) {
    StringBuilder text = new StringBuilder("\"");
    for (byte each : bytes) {
      append(text, each & 0xFF, each != '"');
    }
    return text.append('"').toString();
  }

  private static String escaped(String message) {
    StringBuilder text = new StringBuilder();
    message.chars().forEach(each -> append(text, each, true));
    return text.toString();
  }

  /** Lines are printable ASCII, so no stream or file can change them. */
  private static void append(StringBuilder text, int unit, boolean mayBePlain) {
    if (mayBePlain && unit >= ' ' && unit <= '~' && unit != '\\') {
      text.append((char) unit);
    } else {
      text.append("\\{").append(Integer.toHexString(unit)).append('}');
    }
  }
}
