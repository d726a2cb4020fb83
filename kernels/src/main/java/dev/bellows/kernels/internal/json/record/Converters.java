package dev.bellows.kernels.internal.json.record;

import static java.util.Objects.requireNonNull;

import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.json.JsonPrinter;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.shape.Primitive;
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
  private final Map<JsonType.Time, Kernel<TimestampParser>> times;

  /** Those of scalars keep nothing between two values, so fields of one type share theirs. */
  private final Map<JsonType, Converter> scalars = new HashMap<>();

  Converters(
      Dialect dialect,
      Map<JsonType.Time, Kernel<TimestampParser>> times,
      JsonScanner scanner,
      JsonPrinter printer,
      Values values) {
    this.dialect = dialect;
    this.times = times;
    this.scanner = scanner;
    this.printer = printer;
    this.values = values;
  }

  Converter of(JsonType type) {
    if (type instanceof JsonType.Struct struct) {
      return new StructConverter(struct, this);
    } else if (type instanceof JsonType.ArrayOf array) {
      return new Containers.OfArray(of(array.element()), values::array);
    } else if (type instanceof JsonType.MapOf map) {
      return new Containers.OfMap(of(map.value()), this);
    }
    return scalars.computeIfAbsent(type, this::ofScalar);
  }

  private Converter ofScalar(JsonType type) {
    if (type instanceof JsonType.Text) {
      return new Scalars.OfText(this);
    } else if (type instanceof JsonType.Time time) {
      return new Scalars.OfTime(
          time.target(), new TimeReader(requireNonNull(times.get(time)), scanner, printer));
    }
    JsonType.Numeric number = (JsonType.Numeric) type;
    return switch (number.type()) {
      case BOOLEAN -> new Scalars.OfBoolean();
      case TINYINT -> new Scalars.OfInteger(number.type(), Primitive.BYTE, Byte.SIZE);
      case SMALLINT -> new Scalars.OfInteger(number.type(), Primitive.SHORT, Short.SIZE);
      case INT -> new Scalars.OfInteger(number.type(), Primitive.INT, Integer.SIZE);
      case BIGINT -> new Scalars.OfInteger(number.type(), Primitive.LONG, Long.SIZE);
      case FLOAT -> new Scalars.OfFloatingPoint(number.type(), Primitive.FLOAT);
      case DOUBLE -> new Scalars.OfFloatingPoint(number.type(), Primitive.DOUBLE);
      case DECIMAL -> new Scalars.OfDecimal(number, this);
    };
  }
}
