package dev.bellows.benchmarks.internal.csv;

import dev.bellows.benchmarks.internal.parsers.Documents;
import dev.bellows.kernels.internal.Simd;
import java.util.List;

/** Whose parser is timed. */
public enum Library {
  BELLOWS_WORDS,
  BELLOWS_VECTOR,
  UNIVOCITY,
  FASTCSV;

  /** A parser for the columns of lines that have {@code width} fields. */
  Parser newParser(Documents lines, int width, List<Column> columns) {
    return switch (this) {
      case BELLOWS_WORDS -> new Bellows(lines, width, columns, Simd.WORDS);
      case BELLOWS_VECTOR -> new Bellows(lines, width, columns, Simd.VECTOR);
      case UNIVOCITY -> new Univocity(lines, width, columns);
      case FASTCSV -> new FastCsv(lines, width, columns);
    };
  }
}
