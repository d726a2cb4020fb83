package dev.bellows.kernels.internal.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Strings;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Makes lines in one dialect. */
final class RandomLines {
  static final int LONGEST = 2_000;

  private static final List<String> WORDS =
      List.of("a", "NA", "-1", "0", "é", "😀", "a-b", "x".repeat(27));

  private static final byte[] STRAY_BYTES = HexFormat.of().parseHex("80a2c3e2f0ff");

  private final Random random;
  private final CsvDialect dialect;
  private final int width;
  private final String quote;
  private final String escape;

  /** The bytes that have a meaning in some place. */
  private final List<String> marks;

  RandomLines(Random random, CsvDialect dialect, int width) {
    this.random = random;
    this.dialect = dialect;
    this.width = width;
    quote = String.valueOf(dialect.quote());
    escape = String.valueOf(dialect.escape());
    String delimiter = dialect.delimiter();
    marks =
        List.of(
            delimiter,
            delimiter,
            quote,
            quote,
            quote,
            escape,
            escape,
            " ",
            " ",
            "\t",
            "\0",
            "\n",
            "#",
            "\uFEFF",
            "a",
            dialect.nullValue());
  }

  /** A line as a writer would make it, whose first field starts with a letter. */
  Row plain() {
    String first = "p" + Strings.random(random, WORDS, 3);
    return placed(
        Stream.concat(Stream.of(first), Stream.generate(() -> field(List.of())).limit(width - 1))
            .collect(joining(dialect.delimiter()))
            .getBytes(UTF_8));
  }

  /** A line with odd fields, blanks, stray marks, a wrong count or a byte that is not UTF-8. */
  Row odd() {
    if (random.nextInt(5) == 0) {
      return placed(Strings.random(random, marks, 5).getBytes(UTF_8));
    }
    byte[] line =
        Stream.generate(this::oddField)
            .limit(random.nextInt(5) == 0 ? 1 + random.nextInt(width + 1) : width)
            .collect(joining(dialect.delimiter()))
            .getBytes(UTF_8);
    if (line.length > 0 && random.nextInt(10) == 0) {
      line[random.nextInt(line.length)] = STRAY_BYTES[random.nextInt(STRAY_BYTES.length)];
    }
    return placed(line);
  }

  private String oddField() {
    List<String> blanks = List.of(" ", " ", "\t", "\0", "\r");
    return switch (random.nextInt(8)) {
      case 0 -> Strings.random(random, marks, 4);
      case 1 -> quote + Strings.random(random, marks, 3) + quote;
      case 2 -> Strings.random(random, blanks, 2);
      case 3 ->
          Strings.random(random, blanks, 2) + field(marks) + Strings.random(random, blanks, 2);
      default -> field(marks);
    };
  }

  /** Between quotes it also has delimiters, quotes and these, with the escapes that they need. */
  private String field(List<String> more) {
    if (dialect.quote() == CsvDialect.NO_QUOTE || random.nextBoolean()) {
      return Strings.random(random, WORDS, 3);
    }
    List<String> parts = List.of("c" + dialect.delimiter(), quote + "a", "b ", "é", "x".repeat(19));
    String text =
        Strings.random(random, parts, 3) + (more.isEmpty() ? "" : Strings.random(random, more, 2));
    String escaped = escape.equals(quote) ? text : text.replace(escape, escape + escape);
    return quote + escaped.replace(quote, escape + quote) + quote;
  }

  private Row placed(byte[] line) {
    byte[] filling = (Strings.random(random, marks, 3) + quote).getBytes(UTF_8);
    int after = random.nextBoolean() ? random.nextInt(3) : random.nextInt(80);
    return Row.of(line).padded(random.nextInt(70), after, filling);
  }
}
