package dev.bellows.kernels.internal.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A function as users know it.
 *
 * @param name its name in settings and events
 * @param aliases SQL functions that Spark rewrites into this one before they run
 * @param example a call in SQL, on a string column {@code line} of log lines, {@code stamp} of
 *     timestamps or {@code document} of both in JSON or {@code fields} of both in CSV, or a
 *     subquery of the JSON file {@code records} or the CSV file {@code lines}; {@code doctor} runs
 *     it
 * @param uses the lines that {@code explain} prints for it
 */
public record SqlFunction(String name, List<String> aliases, String example, List<Use> uses) {
  /** The language of the text that {@code explain} is asked about. */
  public enum Syntax {
    REGEX,
    LIKE,
    DATETIME_FORMAT,
    PRINT_FORMAT,
    /** A type in SQL, to which something is cast. */
    CAST_TYPE,
    /** A part such as {@code HOST}, or {@code QUERY:key}. */
    URL_PART,
    DELIMITER,
    JSON_PATH,
    /** A list of fields or a type, in SQL. */
    SCHEMA,
    /** Those that {@code translate} replaces. */
    CHARACTERS
  }

  /**
   * What {@code explain} is asked about. Each function takes the arguments that it has.
   *
   * @param text a pattern or a format
   */
  public record Question(String text, int group, String replacement) {}

  /**
   * One way to call the function.
   *
   * @param name the function's name or one of its aliases
   * @param spec gives null for a question that is another function's
   */
  public record Use(String name, Syntax syntax, Function<Question, @Nullable KernelSpec<?>> spec) {}

  static SqlFunction named(String name, String example, String... aliases) {
    return new SqlFunction(name, List.of(aliases), example, List.of());
  }

  SqlFunction explained(Syntax syntax, Function<Question, @Nullable KernelSpec<?>> spec) {
    return explainedAs(name, syntax, spec);
  }

  SqlFunction explainedAs(
      String alias, Syntax syntax, Function<Question, @Nullable KernelSpec<?>> spec) {
    List<Use> more = new ArrayList<>(uses);
    more.add(new Use(alias, syntax, spec));
    return new SqlFunction(name, aliases, example, List.copyOf(more));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SqlFunction function && name.equals(function.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
