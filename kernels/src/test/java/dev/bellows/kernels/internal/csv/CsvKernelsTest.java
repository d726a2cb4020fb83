package dev.bellows.kernels.internal.csv;

import static dev.bellows.kernels.internal.csv.Layouts.columns;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CsvKernelsTest {
  private static final List<String> WORDS = CsvDialect.DEFAULT.nonNumbers();
  private static final Columns ONE = columns(1, false, 0);

  static List<CsvDialect> refusedDialects() {
    return List.of(
        marks("||", '"', '\\', null),
        marks("§", '"', '\\', null),
        marks("\0", '"', '\\', null),
        marks("\n", '"', '\\', null),
        marks("\r", '"', '\\', null),
        marks(",", ',', '\\', null),
        marks(",", ' ', '\\', null),
        marks(",", '«', '\\', null),
        marks(",", '"', ',', null),
        marks(",", '"', '\0', null),
        marks(",", '"', '¬', null),
        marks(",", '"', '\\', '§'),
        marks(",", '"', '\\', '"'),
        Layouts.dialect('\\', false, true, " "),
        new CsvDialect(",", '"', '\\', null, false, true, "", "\t", WORDS),
        values(false, "\uD83D", "", WORDS),
        values(false, "", "\uDE00", WORDS),
        values(false, "", "", List.of("-999", "-Inf", "Inf")),
        values(false, "", "", List.of("NaN", "-Inf", "1e99")));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("refusedDialects")
  void anOddDialectIsRefusedForReadingAndForInference(CsvDialect dialect) {
    assertThat(codeOf(CsvKernels.read(ONE, dialect))).contains(ReasonCode.CSV_OPTION);
    assertThat(codeOf(CsvKernels.infer(List.of(), dialect))).contains(ReasonCode.CSV_OPTION);
  }

  @Test
  void emptyValueWithLeadingBlanksTrimmedIsRefusedOnlyForInference() {
    CsvDialect dialect = values(true, "", "none", WORDS);

    assertThat(codeOf(CsvKernels.read(ONE, dialect))).isEmpty();
    assertThat(codeOf(CsvKernels.infer(List.of(), dialect))).contains(ReasonCode.CSV_OPTION);
  }

  @Test
  void aRepeatedColumnOrTooManyAreRefused() {
    for (Columns columns : List.of(columns(3, true, 1, 1), columns(20_480, true, 0))) {
      assertThat(codeOf(CsvKernels.read(columns, CsvDialect.DEFAULT)))
          .contains(ReasonCode.CSV_SCHEMA);
    }
    assertThat(codeOf(CsvKernels.read(columns(20_479, true, 0), CsvDialect.DEFAULT))).isEmpty();
  }

  private static Optional<ReasonCode> codeOf(Verdict<?> verdict) {
    return verdict.level().refusal().map(Refusal::code);
  }

  private static CsvDialect marks(String delimiter, char quote, char escape, Character comment) {
    return new CsvDialect(delimiter, quote, escape, comment, false, false, "", "", WORDS);
  }

  private static CsvDialect values(
      boolean trimsLeading, String nullValue, String emptyValue, List<String> words) {
    return new CsvDialect(",", '"', '\\', null, trimsLeading, false, nullValue, emptyValue, words);
  }
}
