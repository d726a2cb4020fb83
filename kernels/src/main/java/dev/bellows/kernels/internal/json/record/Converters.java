package dev.bellows.kernels.internal.json.record;

import static java.util.Objects.requireNonNull;

import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.json.JsonPrinter;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.shape.Values;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import java.util.HashMap;
import java.util.Map;

/** Makes one worker's converters, and holds what they share. */
final class Converters {
  final Dialect dialect;
  final JsonScanner scanner;
  final JsonPrinter printer;
  final Values values;
  private final Map<FieldType.Time, Kernel<TimestampParser>> times;

  /** Those of scalars keep nothing between two values, so fields of one type share theirs. */
  private final Map<FieldType, Converter> scalars = new HashMap<>();

  Converters(
      Dialect dialect,
      Map<FieldType.Time, Kernel<TimestampParser>> times,
      JsonScanner scanner,
      JsonPrinter printer,
      Values values) {
    this.dialect = dialect;
    this.times = times;
    this.scanner = scanner;
    this.printer = printer;
    this.values = values;
  }

  Converter of(FieldType type) {
    if (type instanceof FieldType.Struct struct) {
      return new StructConverter(struct, this);
    } else if (type instanceof FieldType.ArrayOf array) {
      return new Containers.OfArray(of(array.element()), values::array);
    } else if (type instanceof FieldType.MapOf map) {
      return new Containers.OfMap(of(map.value()), this);
    }
    return scalars.computeIfAbsent(type, this::ofScalar);
  }

  private Converter ofScalar(FieldType type) {
    if (type instanceof FieldType.Text) {
      return new Scalars.OfText(this);
    } else if (type instanceof FieldType.Time time) {
      return new Scalars.OfTime(
          time.target(), new TimeReader(requireNonNull(times.get(time)), scanner, printer));
    }
    FieldType.Numeric number = (FieldType.Numeric) type;
    return switch (number.type()) {
      case BOOLEAN -> new Scalars.OfBoolean();
      case TINYINT, SMALLINT, INT, BIGINT -> new Scalars.OfInteger(number.type());
      case FLOAT, DOUBLE -> new Scalars.OfFloatingPoint(number.type());
      case DECIMAL -> new Scalars.OfDecimal(number, this);
    };
  }
}
