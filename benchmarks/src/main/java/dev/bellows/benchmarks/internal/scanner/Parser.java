package dev.bellows.benchmarks.internal.scanner;

import dev.bellows.benchmarks.internal.parsers.Document;
import org.jspecify.annotations.Nullable;

/** The two tasks, for one thread. Both read the whole document, as Spark's functions do. */
interface Parser {
  String OUTER = "user";
  String INNER = "name";

  /** Whether the document is JSON, as far as this parser can tell. */
  boolean check(Document document);

  /**
   * The string at {@code $.user.name}, in the form that is cheapest for this parser. It may be
   * overwritten by the next call. Null if there is none, or if the parser finds a fault.
   */
  @Nullable Object find(Document document);
}
