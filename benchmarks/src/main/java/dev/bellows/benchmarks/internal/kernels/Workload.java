package dev.bellows.benchmarks.internal.kernels;

import java.time.ZoneId;

/**
 * A line of a table.
 *
 * @param name the line's first cell, in Markdown
 * @param pattern a regex or a datetime format; empty for a cast
 */
record Workload(String name, Function function, String pattern, Rows rows) {
  static final ZoneId ZONE = ZoneId.of("America/Los_Angeles");
  static final int GROUP = 1;
  static final String REPLACEMENT = "#";

  /** Each says what a row adds to a checksum. A null adds 0. */
  enum Function {
    /** 1 for a match. */
    RLIKE,
    /** The bytes of the result. */
    EXTRACT,
    /** The bytes of the result. */
    REPLACE,
    /** The number of pieces. */
    SPLIT,
    /** The microseconds. */
    CAST,
    /** The microseconds of a cast whose rows have an offset, so that it needs no zone. */
    CAST_WITH_OFFSET,
    /** The microseconds. */
    FORMAT
  }
}
