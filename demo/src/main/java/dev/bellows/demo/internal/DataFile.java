package dev.bellows.demo.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.cli.internal.io.BadFileException;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.SparkJvm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A user's JSON or CSV file, of which each line is a record. */
record DataFile(Path source, DataFormat format, Excerpt excerpt) {
  private static final Pattern DOUBLED_QUOTE = Pattern.compile("[^,;|\\t\"]\"\"|\"\"[^,;|\\t\"]");
  private static final int LINES_THAT_SHOW_THE_QUOTES = 1000;

  /** Copies the file, unless it is plain without Spark that a comparison would mean nothing. */
  static DataFile copyOf(Path source, DataFormat format, Path copy, long wanted)
      throws BadFileException, IOException {
    if (format.isOn("multiLine")) {
      throw new BadFileException(source, DataCheck.MULTI_LINE);
    }
    if (format.has("lineSep")) {
      throw new BadFileException(
          source, "the demo takes only lines that end in LF, CR LF or CR; leave out lineSep");
    }
    // Comments are left out, so that the header is the first line.
    String comment = format.isCsv() ? format.byKey().getOrDefault("comment", "") : "";
    boolean header = format.isCsv() && format.isOn("header");
    Excerpt excerpt =
        Excerpt.of(
            source, copy, wanted, header, line -> !comment.isEmpty() && line.startsWith(comment));
    if (!excerpt.savedAs().equals(UTF_8)) {
      throw new BadFileException(
          source, "the file is in " + excerpt.savedAs() + "; save it as UTF-8");
    }
    if (!format.isCsv()) {
      requireJsonLines(source, excerpt.head(1).get(0).strip());
    }
    return new DataFile(source, format, excerpt);
  }

  /** Runs {@link DataCheck}, in a JVM of its own so that it warms up neither of the timed runs. */
  void check(SparkJvm jvm) throws BadFileException {
    Outcome outcome =
        jvm.quickStart().start(DataCheck.class, arguments().toArray(String[]::new)).await();
    List<String> problems = outcome.lines(DataSession.PROBLEM);
    if (!problems.isEmpty()) {
      throw new BadFileException(source, problems.get(0));
    }
    outcome.succeeded().lines(DataCheck.FINDING).forEach(System.out::println);
  }

  /** Spreadsheets write a quote in a value twice, and Spark expects a backslash before it. */
  boolean needsEscapeOption() throws IOException {
    return format.isCsv()
        && !format.has("escape")
        && excerpt.head(LINES_THAT_SHOW_THE_QUOTES).stream().anyMatch(DOUBLED_QUOTE.asPredicate());
  }

  Workload workload(long wanted) throws IOException {
    return new Workload(
        excerpt.repeatedTo(wanted), DataJob.class, arguments(), List.of(DataStep.values()));
  }

  private List<String> arguments() {
    return Stream.concat(
            Stream.of(excerpt.file().toString(), format.name()), format.options().stream())
        .toList();
  }

  private static void requireJsonLines(Path source, String first) throws BadFileException {
    String advice = DataCheck.MULTI_LINE + ". For one object a line, run ";
    if (first.startsWith("[")) {
      throw new BadFileException(
          source, "the file starts with an array, not with a record. " + advice + "jq -c '.[]'");
    }
    if (first.startsWith("{") && !first.endsWith("}")) {
      throw new BadFileException(
          source, "the first object does not end with its line. " + advice + "jq -c .");
    }
  }
}
