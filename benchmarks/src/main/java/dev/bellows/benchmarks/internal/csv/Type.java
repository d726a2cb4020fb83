package dev.bellows.benchmarks.internal.csv;

/** What a field is read as. Times are left out, as no peer parses them itself. */
enum Type {
  STRING,
  BIGINT,
  DOUBLE
}
