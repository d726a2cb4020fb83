package dev.bellows.kernels.internal.csv;

import static dev.bellows.kernels.internal.csv.Layouts.columns;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test runs its lines through a {@link Differential}. */
class LineParserTest {
  private static final List<Columns> COLUMNS =
      List.of(
          columns(1, false, 0), columns(2, false, 0, 1), columns(3, true, 0), columns(3, true, 1));

  /** Both usual escapes with each way to trim. Trimming makes {@code nullValue} matter. */
  static List<CsvDialect> mainDialects() {
    List<CsvDialect> dialects = new ArrayList<>();
    for (char escape : List.of('\\', '"')) {
      dialects.add(Layouts.dialect(escape, false, false, "a"));
      for (String nullValue : List.of("", "a")) {
        dialects.add(Layouts.dialect(escape, true, false, nullValue));
        dialects.add(Layouts.dialect(escape, false, true, nullValue));
        dialects.add(Layouts.dialect(escape, true, true, nullValue));
      }
    }
    return dialects;
  }

  @ParameterizedTest
  @MethodSource("mainDialects")
  void everyShortLineHasTheTokenizersFields(CsvDialect dialect) {
    List<String> lines = Strings.every(alphabetOf(dialect), 6);
    for (Columns columns : COLUMNS) {
      Differential differential = new Differential(dialect, columns, Simd.WORDS, 8);
      for (String line : lines) {
        if (line.length() <= 4) {
          differential.checkAlsoAsFirst(Row.of(line));
        } else {
          differential.check(Row.of(line));
        }
      }
      assertThat(differential.answered()).isGreaterThan(lines.size() / 10);
    }
  }

  @ParameterizedTest
  @MethodSource("mainDialects")
  void theStandInLeavesTheTokenizerAsAnAnsweredLineDoes(CsvDialect dialect) {
    List<String> lines = Strings.every(alphabetOf(dialect).replace("\0", ""), 4);
    List<String> nextLines = Strings.every(alphabetOf(dialect), 2);
    for (Columns columns : COLUMNS) {
      Differential differential = new Differential(dialect, columns, Simd.WORDS, 8);
      for (String line : lines) {
        for (int i = 0; i < nextLines.size() && differential.check(Row.of(line)); i++) {
          differential.checkDeclined(nextLines.get(i));
        }
      }
      assertThat(differential.answered()).isGreaterThan(lines.size() * nextLines.size() / 20);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"WORDS", "VECTOR"})
  void randomLinesHaveTheTokenizersFieldsAndPlainOnesAreAnswered(Simd simd) {
    Random random = new Random(simd.name().hashCode());
    int oddLines = 0;
    int oddAnswers = 0;
    for (int round = 0; round < 600; round++) {
      CsvDialect dialect = Layouts.chooseDialect(random::nextInt);
      Columns columns = Layouts.chooseColumns(random::nextInt);
      RandomLines lines = new RandomLines(random, dialect, columns.width());
      Differential differential = new Differential(dialect, columns, simd, RandomLines.LONGEST);
      for (int i = 0; i < 5; i++) {
        Row line = lines.plain();
        assertThat(differential.checkAlsoAsFirst(line)).as("%s in %s", line, dialect).isTrue();
      }
      for (int i = 0; i < 60; i++, oddLines++) {
        Row line = lines.odd();
        boolean isAnswered =
            i % 4 == 0 ? differential.checkAlsoAsFirst(line) : differential.check(line);
        oddAnswers += isAnswered ? 1 : 0;
        if (i % 3 == 0) {
          differential.checkDeclined(lines.odd().text());
        }
      }
    }

    assertThat(oddAnswers).isGreaterThan(oddLines / 3);
  }

  @ParameterizedTest
  @EnumSource(names = {"WORDS", "VECTOR"})
  void eachMarkIsFollowedAtEachPlaceInABlock(Simd simd) {
    byte[] filling = "\",\\".getBytes(UTF_8);
    for (char escape : List.of('\\', '"')) {
      CsvDialect dialect = Layouts.dialect(escape, false, false, "");
      Differential differential = new Differential(dialect, columns(2, false, 0, 1), simd, 200);
      List<String> ends =
          List.of("\",", "\" ,b", ",\",\"\"", escape + "\"\",b", "" + escape + escape + "\",\"b\"");
      for (int length = 0; length < 135; length++) {
        for (String end : ends) {
          for (int offset = 0; offset < 64; offset += 1 + length % 3) {
            Row line = Row.of('"' + "x".repeat(length) + end).padded(offset, offset % 35, filling);
            assertThat(differential.check(line)).as("%s", line).isTrue();
          }
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"\" \",a", "a,\"\t \"", "a,\" \" ,b", "a,\" ", "a,\" \\"})
  void blanksInQuotesAreDeclinedWhereTheyFailAFirstLine(String line) {
    CsvDialect dialect = Layouts.dialect('\\', false, true, "");
    Columns columns = columns(3, true, 0);

    assertThat(new StockTokenizer(dialect, columns, 20).read(line).threw()).isTrue();
    assertThat(new Differential(dialect, columns, Simd.WORDS, 20).check(Row.of(line))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(chars = {' ', '\0'})
  void emptyQuotesAreDeclinedIfABlankCommentCharacterEndsTheirLine(char comment) {
    List<String> words = CsvDialect.DEFAULT.nonNumbers();
    CsvDialect dialect = new CsvDialect(",", '"', '\\', comment, false, false, "NA", "", words);
    Columns columns = columns(2, false, 0, 1);
    String line = "a,\"\"" + comment;

    assertThat(new StockTokenizer(dialect, columns, 20).read(line).tokens())
        .containsExactly("a", null);
    assertThat(new Differential(dialect, columns, Simd.WORDS, 20).check(Row.of(line))).isFalse();
  }

  @Test
  void aLineAtTheTokenizersLimitsIsAnsweredAndOneBeyondThemIsNot() {
    int buffer = 1 << 20;
    Differential differential =
        new Differential(CsvDialect.DEFAULT, columns(2, true, 0), Simd.WORDS, buffer);

    assertThat(differential.checkAlsoAsFirst(Row.of("x".repeat(buffer - 1)))).isTrue();
    assertThat(differential.check(Row.of("x".repeat(buffer)))).isFalse();
    assertThat(differential.checkAlsoAsFirst(Row.of(",".repeat(20_479)))).isTrue();
    assertThat(differential.check(Row.of(",".repeat(20_480)))).isFalse();
  }

  private static String alphabetOf(CsvDialect dialect) {
    return ",\" \0a" + (dialect.escape() == '"' ? "" : dialect.escape());
  }
}
