package dev.bellows.benchmarks.internal.csv;

import java.util.List;
import java.util.stream.IntStream;

/** The values of a line's columns. The next line overwrites them, and no number is boxed. */
final class Row {
  private final Type[] types;
  private final Object[] texts;
  private final long[] numbers;

  Row(List<Column> columns) {
    types = columns.stream().map(Column::type).toArray(Type[]::new);
    texts = new Object[types.length];
    numbers = new long[types.length];
  }

  int size() {
    return types.length;
  }

  /** Takes the text in the form that is cheapest for the parser. */
  void setText(int place, Object text) {
    texts[place] = text;
  }

  /** Takes an integer, or the bits of a double. */
  void setNumber(int place, long number) {
    numbers[place] = number;
  }

  /** Converts a field with the JDK's parsers, as Spark does. */
  void convert(int place, String field) {
    switch (types[place]) {
      case STRING -> setText(place, field);
      case BIGINT -> setNumber(place, Long.parseLong(field));
      case DOUBLE -> setNumber(place, Double.doubleToRawLongBits(Double.parseDouble(field)));
    }
  }

  /** A copy that is equal whichever parser has filled the row. */
  List<Object> values() {
    return IntStream.range(0, size()).mapToObj(this::value).toList();
  }

  private Object value(int place) {
    return switch (types[place]) {
      case STRING -> texts[place].toString();
      case BIGINT -> Long.valueOf(numbers[place]);
      case DOUBLE -> Double.valueOf(Double.longBitsToDouble(numbers[place]));
    };
  }
}
