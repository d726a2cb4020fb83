package dev.bellows.kernels.internal.json.record;

import static dev.bellows.kernels.internal.json.JsonScanner.FAILED;
import static java.util.Objects.requireNonNull;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.json.JsonPrinter;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.schema.FieldFilter;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.shape.TreeParser;
import dev.bellows.kernels.internal.text.Utf8;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes of a record the rows that Spark's parser makes of it. A schema that is an array or a map is
 * the one field of a row. What follows the record's value is ignored, as Spark ignores it.
 */
public final class RecordParser extends TreeParser {
  private final FieldType schema;
  private final Dialect dialect;
  private final Map<FieldType.Time, Kernel<TimestampParser>> times;
  private final JsonScanner scanner;
  private final JsonPrinter printer;
  private final @Nullable Object[] result = new Object[1];
  private @Nullable FieldFilter filter;

  // Each is made when a record first needs it.
  private @Nullable Converter ofObjects;
  private @Nullable Converter ofArrays;

  RecordParser(
      FieldType schema,
      Dialect dialect,
      Map<FieldType.Time, Kernel<TimestampParser>> times,
      JsonScanner scanner,
      Allowance scratch) {
    this.schema = schema;
    this.dialect = dialect;
    this.times = times;
    this.scanner = scanner;
    printer = new JsonPrinter(scanner, scratch);
  }

  /** Call it before the first row. As in Spark, it applies only to a record that is an object. */
  public void filterBy(FieldFilter given) {
    filter = given;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int at = scanner.begin(bytes, from, to);
    if (at == FAILED || (dialect.decodesAhead() && !Utf8.isValid(bytes, from, to))) {
      return DECLINED;
    } else if (at == to) {
      return answer(values().rows());
    }
    int first = bytes[at];
    Converter root = first == '{' ? forObjects() : first == '[' ? forArrays() : null;
    int end = root == null ? FAILED : root.convert(first, bytes, at, to, result, 0);
    Object value = result[0];
    result[0] = null;
    if (end == FAILED) {
      return DECLINED;
    } else if (!(schema instanceof FieldType.Struct)) {
      boolean isLoneElement = first == '{' && schema instanceof FieldType.ArrayOf;
      Object field = isLoneElement ? values().array(new Object[] {value}) : value;
      return answer(values().rows(values().row(new Object[] {field})));
    } else if (first == '[') {
      return value == null ? DECLINED : answer(value);
    }
    return answer(value == null ? values().rows() : values().rows(value));
  }

  @Override
  public void shrink() {
    printer.shrink();
  }

  private @Nullable Converter forObjects() {
    if (ofObjects == null) {
      FieldType type = schema instanceof FieldType.ArrayOf array ? array.element() : schema;
      if (type instanceof FieldType.Struct || schema instanceof FieldType.MapOf) {
        ofObjects = newConverters().of(type);
      }
      if (filter != null && schema instanceof FieldType.Struct) {
        ((StructConverter) requireNonNull(ofObjects)).filterBy(filter);
      }
    }
    return ofObjects;
  }

  private @Nullable Converter forArrays() {
    if (ofArrays == null && schema instanceof FieldType.ArrayOf) {
      ofArrays = newConverters().of(schema);
    } else if (ofArrays == null && schema instanceof FieldType.Struct && dialect.arraysAreRows()) {
      // A null among the rows is an error in Spark.
      ofArrays =
          new Containers.OfArray(
              newConverters().of(schema),
              rows -> Arrays.asList(rows).contains(null) ? null : values().rows(rows));
    }
    return ofArrays;
  }

  private Converters newConverters() {
    return new Converters(dialect, times, scanner, printer, values());
  }
}
