package dev.bellows.kernels.internal.csv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.schema.SchemaText;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypeCheckerTest {
  private static final List<FieldType> TYPES =
      SchemaText.parse("s STRING, i INT, d DOUBLE, b BOOLEAN, t DATE, v VOID").parts();

  private final TypeChecker checker =
      CsvKernels.infer(TYPES, CsvDialect.DEFAULT).product().build(Simd.WORDS).newWorker();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x,1,2.5,true,2024-02-29,",
        "\"x,y\",\"-2147483648\",-0,FALSE,,\"\"",
        "7,,1e300",
        "x,,NaN,,,,beyond,the types",
        "only one"
      })
  void aLineFitsIfEachFieldIsNullOrOfItsType(String line) {
    checker.expect(TYPES, (column, field) -> false);

    assertThat(fits(line)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x,2147483648",
        "x,1.0",
        "x, 1",
        "x,1,-",
        "x,1,.",
        "x,1,1.2.3",
        "x,1,2,yes",
        "x,1,2,true,2023-02-29",
        "\"open,1"
      })
  void aLineThatMayChangeATypeIsDeclined(String line) {
    checker.expect(TYPES, (column, field) -> true);

    assertThat(fits(line)).isFalse();
  }

  @Test
  void theRefereeJudgesAFieldWhoseTypeHasNoKernel() {
    List<String> asked = new ArrayList<>();
    checker.expect(TYPES, (column, field) -> asked.add(column + field) && field.equals("keeps"));

    assertThat(fits("x,1,,,,\"keeps\"")).isTrue();
    assertThat(fits("x,1,,,,widens")).isFalse();
    assertThat(asked).containsExactly("5keeps", "5widens");
  }

  @Test
  void onlyTheLatestTypesCount() {
    assertThat(fits("1")).isFalse();
    checker.expect(TYPES.subList(1, 2), (column, field) -> false);
    assertThat(fits("1.5")).isFalse();
    checker.expect(TYPES.subList(2, 3), (column, field) -> false);
    assertThat(fits("1.5")).isTrue();
  }

  private boolean fits(String line) {
    Row row = Row.of(line).amongNeighbours();
    return checker.run(row.bytes(), row.from(), row.to()) == TypeChecker.FITS;
  }
}
