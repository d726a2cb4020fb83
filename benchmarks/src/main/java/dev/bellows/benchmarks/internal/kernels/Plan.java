package dev.bellows.benchmarks.internal.kernels;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** What the command line asks for. {@code benchmarks/run --help} describes it. */
record Plan(List<Suite> suites, List<String> patterns, Rows lines, int millis) {
  private static final int MAX_ROWS = 2 * Suite.ROWS;

  /**
   * Reads the arguments.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  static Plan of(List<String> arguments) {
    List<Suite> suites = new ArrayList<>();
    List<String> patterns = new ArrayList<>();
    Rows lines = null;
    int millis = 100;
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String argument = rest.next();
      switch (argument) {
        case "--pattern" -> patterns.add(Pattern.compile(value(argument, rest)).pattern());
        case "--rows" -> lines = read(Path.of(value(argument, rest)));
        case "--millis" -> millis = positive(value(argument, rest));
        default -> suites.add(suite(argument));
      }
    }
    if (suites.isEmpty()) {
      suites =
          patterns.isEmpty() && lines == null
              ? List.of(Suite.values())
              : List.of(Suite.RLIKE_ON_LOGS);
    }
    return new Plan(
        suites.stream().distinct().toList(),
        patterns.isEmpty() ? Suite.PATTERNS : patterns,
        lines == null ? MadeUpRows.of(Suite.ROWS, MadeUpRows::logLine) : lines,
        millis);
  }

  List<Workload> workloads(Suite suite) {
    return suite.workloads(patterns, lines);
  }

  private static String value(String option, Iterator<String> rest) {
    if (!rest.hasNext()) {
      throw new IllegalArgumentException(option + " needs a value");
    }
    return rest.next();
  }

  private static int positive(String millis) {
    if (!millis.matches("[1-9]\\d{0,5}")) {
      throw new IllegalArgumentException("--millis needs a positive number, not " + millis);
    }
    return Integer.parseInt(millis);
  }

  private static Suite suite(String label) {
    return Arrays.stream(Suite.values())
        .filter(suite -> suite.label.equals(label))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "unknown table or option " + label + ". The tables are " + labels() + "."));
  }

  private static String labels() {
    return Arrays.stream(Suite.values()).map(suite -> suite.label).collect(joining(", "));
  }

  private static Rows read(Path file) {
    try (var reader =
        new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
      List<String> lines = reader.lines().limit(MAX_ROWS).toList();
      if (lines.isEmpty()) {
        throw new IllegalArgumentException(file + " has no lines");
      }
      return new Rows(lines);
    } catch (IOException | UncheckedIOException e) {
      throw new IllegalArgumentException("cannot read " + file + ": " + e, e);
    }
  }
}
