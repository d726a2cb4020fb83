package dev.bellows.benchmarks.internal.csv;

import static dev.bellows.benchmarks.internal.tables.Alphabet.LATIN;
import static java.util.stream.Collectors.joining;

import dev.bellows.benchmarks.internal.parsers.Document;
import dev.bellows.benchmarks.internal.parsers.MadeUpText;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded lines, the same in every JVM. */
final class MadeUpCsv {
  private final Random random = new Random(1);
  private final MadeUpText text = new MadeUpText(random);
  private final Kind kind;

  MadeUpCsv(Kind kind) {
    this.kind = kind;
  }

  /** The next line, without an end. */
  Document nextLine() {
    return Document.of(nextFields().stream().map(this::written).collect(joining(",")));
  }

  /** What the next line stands for. */
  List<String> nextFields() {
    return IntStream.range(0, kind.width).mapToObj(field -> value(kind.typeOf(field))).toList();
  }

  private String value(Type type) {
    return switch (type) {
      case BIGINT -> Integer.toString(random.nextInt(1 << random.nextInt(4, 24)));
      case DOUBLE -> Double.toString(random.nextInt(-2000, 20_000) / 100.0);
      case STRING ->
          switch (kind) {
            case NUMBERS, WIDE -> LATIN.word(random);
            case QUOTED -> text.words(LATIN, 3, ",", "\"");
            case LONG_TEXT -> text.words(LATIN, 215, ",", ",", ".", ".", "\"");
            case SCRIPTS -> text.inAnotherScript();
          };
    };
  }

  private String written(String field) {
    boolean quoted = kind == Kind.QUOTED || field.contains(",") || field.contains("\"");
    return quoted ? '"' + field.replace("\"", "\"\"") + '"' : field;
  }
}
