package dev.bellows.benchmarks.internal.timing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a resource that lists workloads. Each is a heading, such as {@code -- parse/domains over
 * hits}, and the SQL below it. A line {@code -- in DuckDB} and a query may follow. Other lines that
 * start with {@code --} are comments.
 */
public final class SqlFile {
  private static final Pattern HEADING = Pattern.compile("(?m)^-- (\\w+)/(\\w+) over (\\S+)$");
  private static final Pattern DUCKDB = Pattern.compile("(?m)^-- in DuckDB$");

  /**
   * A workload's text.
   *
   * @param input what follows "over"
   * @param sql the lines below the heading, joined by spaces
   * @param duckDb the same for the lines below "in DuckDB"
   */
  public record Entry(
      String group, String name, String input, String sql, Optional<String> duckDb) {}

  private SqlFile() {}

  /** Reads a resource of the class's package. */
  public static List<Entry> read(Class<?> neighbour, String name) {
    try (InputStream in = requireNonNull(neighbour.getResourceAsStream(name), name)) {
      return parse(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Entry> parse(String text) {
    String[] bodies = HEADING.split(text, -1);
    List<Entry> entries = new ArrayList<>();
    for (Matcher heading = HEADING.matcher(text); heading.find(); ) {
      String[] parts = DUCKDB.split(bodies[entries.size() + 1], 2);
      Optional<String> duckDb =
          parts.length == 2 ? Optional.of(oneLine(parts[1])) : Optional.empty();
      entries.add(
          new Entry(
              heading.group(1), heading.group(2), heading.group(3), oneLine(parts[0]), duckDb));
    }
    return entries;
  }

  private static String oneLine(String lines) {
    return lines
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty() && !line.startsWith("--"))
        .collect(joining(" "));
  }
}
