package dev.bellows.benchmarks.internal.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.benchmarks.internal.parsers.Document;
import dev.bellows.benchmarks.internal.parsers.Documents;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CsvBenchmarkTest {
  @ParameterizedTest
  @EnumSource(Kind.class)
  void everyLibraryIsTimedOnTheSameAnswers(Kind kind) {
    for (Task task : Task.values()) {
      List<List<Object>> expected = rows(kind, task, Library.UNIVOCITY);

      for (Library library : Library.values()) {
        assertThat(rows(kind, task, library)).as("%s, %s", library, task).isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Library.class)
  void eachTaskGivesWhatItsNameSays(Library library) {
    String line = "7,\"Zoë, \"\"ace\"\"\",-1.5,\"42\"";

    assertThat(read(library, Task.TEXT, line)).containsExactly("7", "Zoë, \"ace\"", "-1.5", "42");
    assertThat(read(library, Task.TWO_FIELDS, line)).containsExactly("Zoë, \"ace\"", "42");
    assertThat(read(library, Task.TYPED, line)).containsExactly(7L, "Zoë, \"ace\"", -1.5, 42L);
  }

  @ParameterizedTest
  @CsvSource({"NUMBERS, 45", "WIDE, 700", "QUOTED, 180", "LONG_TEXT, 2000", "SCRIPTS, 2000"})
  void linesHaveTheSizeThatTheirKindStates(Kind kind, double bytes) {
    MadeUpCsv source = new MadeUpCsv(kind);

    IntStream lengths = IntStream.range(0, 100).map(i -> source.nextLine().length());
    assertThat(lengths.average().orElseThrow()).isCloseTo(bytes, Percentage.withPercentage(10));
  }

  @Test
  void aQuotedLineHasEvenItsNumbersInQuotes() {
    Document line = new MadeUpCsv(Kind.QUOTED).nextLine();

    assertThat(new String(line.bytes(), 0, line.length(), UTF_8)).matches("\"\\d+\",\".*\\d\"");
  }

  /** Goes round the lines more than once. */
  private static List<List<Object>> rows(Kind kind, Task task, Library library) {
    CsvBenchmark benchmark = new CsvBenchmark();
    benchmark.kind = kind;
    benchmark.task = task;
    benchmark.library = library;
    benchmark.prepare(10_000);
    return IntStream.range(0, 300).mapToObj(i -> ((Row) benchmark.read()).values()).toList();
  }

  private static List<Object> read(Library library, Task task, String line) {
    Kind kind = Kind.LONG_TEXT;
    Documents lines = new Documents(1, () -> Document.of(line));
    return library.newParser(lines, kind.width, task.columns(kind)).next().values();
  }
}
