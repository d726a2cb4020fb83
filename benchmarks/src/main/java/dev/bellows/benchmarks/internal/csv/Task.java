package dev.bellows.benchmarks.internal.csv;

import java.util.List;
import java.util.stream.IntStream;

/** What is made of a line. */
public enum Task {
  /** Every field, as text. */
  TEXT,
  /** The second field and the last as text, so that no parser can stop early. */
  TWO_FIELDS,
  /** Every field, as a value of its type. */
  TYPED;

  List<Column> columns(Kind kind) {
    IntStream fields =
        this == TWO_FIELDS ? IntStream.of(1, kind.width - 1) : IntStream.range(0, kind.width);
    return fields
        .mapToObj(field -> new Column(field, this == TYPED ? kind.typeOf(field) : Type.STRING))
        .toList();
  }
}
