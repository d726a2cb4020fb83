package dev.bellows.benchmarks.internal.scanner;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.benchmarks.internal.parsers.Document;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScannerBenchmarkTest {
  @ParameterizedTest
  @EnumSource(Kind.class)
  void everyLibraryIsTimedOnTheSameAnswers(Kind kind) {
    List<String> expected = names(kind, Library.JACKSON);

    assertThat(expected).contains("ada", "Zoë", "\"ace\"");
    for (Library library : Library.available()) {
      assertThat(names(kind, library)).as(library.name()).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "CLICKS, 500",
    "INDENTED, 10000",
    "ESCAPES, 2000",
    "SCRIPTS, 2000",
    "IDS_AS_KEYS, 500"
  })
  void documentsHaveTheSizeThatTheirKindStates(Kind kind, double bytes) {
    MadeUpJson source = new MadeUpJson();

    IntStream lengths = IntStream.range(0, 100).map(i -> Document.of(source.next(kind)).length());
    assertThat(lengths.average().orElseThrow()).isCloseTo(bytes, Percentage.withPercentage(10));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tru", "[1 2]", "[1}", "{\"a\" 1}", "\"\\x\""})
  void noLibraryStopsAtTheName(String broken) {
    Document document = endingIn(broken);

    for (Library library : Library.available()) {
      Parser parser = library.newParser(Kind.CLICKS);
      assertThat(parser.check(document)).as(library.name()).isFalse();
      assertThat(parser.find(document)).as(library.name()).isNull();
    }
  }

  @Test
  void somePeersCheckLess() {
    assertThat(accepting("\"\u00c0\u0080\"")).containsExactly(Library.JACKSON, Library.FASTJSON2);
    for (String broken : List.of("\"\u00ff\"", "\"\t\"", "'a'", "01", "+1", "1e")) {
      assertThat(accepting(broken)).as(broken).containsExactly(Library.FASTJSON2);
    }
    assertThat(new Jackson(/* keysRepeat= */ false).check(endingIn("\"\u00ff\""))).isTrue();
    if (Library.available().contains(Library.SIMDJSON)) {
      assertThat(new Simdjson(/* findsBySchema= */ true).find(endingIn("[1 2]"))).isEqualTo("ada");
    }
  }

  /** Goes round the documents more than once. */
  private static List<String> names(Kind kind, Library library) {
    ScannerBenchmark benchmark = new ScannerBenchmark();
    benchmark.kind = kind;
    benchmark.library = library;
    benchmark.prepare(kind == Kind.INDENTED ? 150_000 : 30_000);
    assertThat(benchmark.check()).isTrue();
    return IntStream.range(0, 70).mapToObj(i -> String.valueOf(benchmark.find())).toList();
  }

  private static List<Library> accepting(String value) {
    return Library.available().stream()
        .filter(library -> library.newParser(Kind.CLICKS).check(endingIn(value)))
        .toList();
  }

  /** Each character of the value stands for one byte. */
  private static Document endingIn(String value) {
    return Document.of(("{\"user\":{\"name\":\"ada\"},\"x\":" + value + "}").getBytes(ISO_8859_1));
  }
}
