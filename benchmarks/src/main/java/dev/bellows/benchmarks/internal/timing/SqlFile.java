package dev.bellows.benchmarks.internal.timing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a resource that lists workloads. Each is a heading, such as {@code -- parse/domains over
 * hits}, and the SQL below it. Other lines that start with {@code --} are comments.
 */
public final class SqlFile {
  private static final Pattern HEADING = Pattern.compile("(?m)^-- (\\w+)/(\\w+) over (\\S+)$");

  /**
   * A workload's text.
   *
   * @param input what follows "over"
   * @param sql the lines below the heading, joined by spaces
   */
  public record Entry(String group, String name, String input, String sql) {}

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
      String sql =
          bodies[entries.size() + 1]
              .lines()
              .map(String::strip)
              .filter(line -> !line.isEmpty() && !line.startsWith("--"))
              .collect(joining(" "));
      entries.add(new Entry(heading.group(1), heading.group(2), heading.group(3), sql));
    }
    return entries;
  }
}
