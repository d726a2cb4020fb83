package dev.bellows.it.generated;

import dev.bellows.launcher.internal.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What one JVM made of the queries. */
record Run(String name, Outcome outcome) {
  private static final int SHOWN_ROWS = 3;

  List<String> answer(Query query) {
    try {
      return Files.readAllLines(QueriesJob.answerFile(outcome.folder(), query.number()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The first lines in which this run's answer is not the other's. */
  Optional<String> differenceFrom(Run other, Query query) {
    List<String> ours = answer(query);
    List<String> theirs = other.answer(query);
    return IntStream.range(0, Math.max(ours.size(), theirs.size()))
        .filter(i -> !line(ours, i).equals(line(theirs, i)))
        .limit(SHOWN_ROWS)
        .mapToObj(
            i ->
                "line %d, %s: %s%nline %d, %s: %s%n"
                    .formatted(i + 1, other.name, line(theirs, i), i + 1, name, line(ours, i)))
        .reduce(String::concat);
  }

  /** The functions that have counted rows in this field of a Savings event. */
  Set<String> functionsWith(String field) {
    return outcome.events("Savings").stream()
        .filter(event -> event.getLong(field) > 0)
        .map(event -> event.getString("function"))
        .collect(Collectors.toSet());
  }

  private static String line(List<String> answer, int index) {
    return index < answer.size() ? answer.get(index) : "(no line)";
  }
}
