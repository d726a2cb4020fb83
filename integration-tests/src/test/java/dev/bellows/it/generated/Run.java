package dev.bellows.it.generated;

import dev.bellows.it.Answers;
import dev.bellows.launcher.internal.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What one JVM made of the queries. */
record Run(String name, Outcome outcome) {
  List<String> answer(Query query) {
    try {
      return Files.readAllLines(QueriesJob.answerFile(outcome.folder(), query.number()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The first lines in which this run's answer is not the other's. */
  Optional<String> differenceFrom(Run other, Query query) {
    return Answers.difference(other.name, other.answer(query), name, answer(query));
  }

  /** The functions that have counted rows in this field of a Savings event. */
  Set<String> functionsWith(String field) {
    return outcome.events("Savings").stream()
        .filter(event -> event.getLong(field) > 0)
        .map(event -> event.getString("function"))
        .collect(Collectors.toSet());
  }
}
