package dev.bellows.benchmarks.internal.timing;

import java.io.Serializable;
import java.util.List;

/** Statements that are timed together. The last one's rows are the answer. */
public record Work(String name, List<String> statements) implements Serializable {
  /** A query that evaluates the expression once for each row of the table. */
  public static Work hashOf(String name, String expression, String table) {
    return new Work(name, List.of("select sum(hash(" + expression + ")) from " + table));
  }
}
