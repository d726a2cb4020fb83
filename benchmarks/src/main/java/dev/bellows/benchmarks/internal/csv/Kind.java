package dev.bellows.benchmarks.internal.csv;

import static dev.bellows.benchmarks.internal.csv.Type.BIGINT;
import static dev.bellows.benchmarks.internal.csv.Type.DOUBLE;
import static dev.bellows.benchmarks.internal.csv.Type.STRING;

import java.util.List;

/** A kind of line. No field is empty, and a quote inside one is doubled. */
public enum Kind {
  /** Eight short numbers, about 45 bytes. */
  NUMBERS(8, BIGINT, DOUBLE),
  /** A hundred numbers and words, about 700 bytes. */
  WIDE(100, BIGINT, DOUBLE, STRING),
  /** Twelve fields, all in quotes and some with commas and quotes inside, about 180 bytes. */
  QUOTED(12, BIGINT, STRING, DOUBLE),
  /** About 2 KB of Latin text with commas and quotes, among three numbers. */
  LONG_TEXT(4, BIGINT, STRING, DOUBLE),
  /** The same in Cyrillic, Greek, Arabic or Chinese, with some emoji. */
  SCRIPTS(4, BIGINT, STRING, DOUBLE);

  final int width;

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes it.
  private final List<Type> byTurns;

  Kind(int width, Type... byTurns) {
    this.width = width;
    this.byTurns = List.of(byTurns);
  }

  Type typeOf(int field) {
    return byTurns.get(field % byTurns.size());
  }
}
