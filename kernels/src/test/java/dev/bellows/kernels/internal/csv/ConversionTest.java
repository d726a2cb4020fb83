package dev.bellows.kernels.internal.csv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Strings;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.number.ReadersNumbers;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.shape.PlainValues;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole fields, against the JDK's parsers as Spark's reader calls them. */
class ConversionTest {
  private static final String TYPES = "dev.bellows.kernels.internal.number.ReadersNumbers#types";
  private static final Object DECLINED = "declined";
  private static final Object BY_SPARK = "left to Spark's converter";
  private static final FieldType.Numeric INT = new FieldType.Numeric(NumberType.INT, 0, 0);

  private static final List<String> PARTS =
      List.of(
          "0",
          "1",
          "5",
          "9",
          "00",
          "49",
          "127",
          "999999",
          "12345678",
          ".",
          ".",
          "-",
          "+",
          "e1 ",
          "E-3d",
          "e+",
          " ",
          "\t",
          "\177",
          ",",
          "f",
          "D",
          "L",
          "0x1p",
          "_",
          "٣",
          "\u00a0",
          "NaN",
          "nan",
          "Inf",
          "inf",
          "Infinity",
          "true",
          "FALSE",
          "t",
          "yes",
          "no");

  @ParameterizedTest
  @MethodSource(TYPES)
  void aFieldHasTheReadersValueOrIsLeftToSpark(FieldType.Numeric type) {
    Random random = new Random(1);
    List<String> fields = new ArrayList<>(Strings.every("015-+.e ", 4));
    for (int i = 0; i < 15_000; i++) {
      fields.add(Strings.random(random, PARTS, 4));
    }
    LineParser parser = parserOf(type, "", true);
    int values = 0;
    for (String field : fields) {
      for (String line : List.of(field, '"' + field + '"')) {
        Object value = valueOf(parser, line);
        if (!DECLINED.equals(value) && !BY_SPARK.equals(value)) {
          assertThat(value).as(line).isEqualTo(field.isEmpty() ? null : read(field, type));
          values++;
        }
      }
    }

    assertThat(values).isGreaterThan(100);
  }

  @ParameterizedTest
  @MethodSource(TYPES)
  void aUsualFieldIsAnsweredIfTheReaderTakesIt(FieldType.Numeric type) {
    Random random = new Random(2);
    List<String> fields = new ArrayList<>(List.of("true", "False", "NaN", "Inf", "-Inf", "-0"));
    for (int bits : List.of(7, 15, 24, 31, 53, 63)) {
      for (int step = -1; step <= 1; step++) {
        BigInteger edge = BigInteger.ONE.shiftLeft(bits).add(BigInteger.valueOf(step));
        fields.addAll(List.of(edge.toString(), edge.negate().toString()));
      }
    }
    for (int i = 0; i < 10_000; i++) {
      fields.add(ReadersNumbers.random(random, 24));
    }
    LineParser parser = parserOf(type, "", true);
    for (String field : fields) {
      Object expected = read(field, type);
      Object value = valueOf(parser, field);
      // The kernel may leave a FLOAT or a DOUBLE to Spark if it has more digits than a double.
      if (field.length() <= 15 || !BY_SPARK.equals(value)) {
        assertThat(value)
            .as(field)
            .isEqualTo(ReadersNumbers.MALFORMED.equals(expected) ? DECLINED : expected);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1", "0", "-0", "007", "+1", "9999999999", "NaN", "true"})
  void nullValueIsNullOnlyAsItIsSpelt(String nullValue) {
    for (FieldType.Numeric type : ReadersNumbers.types()) {
      LineParser parser = parserOf(type, nullValue, true);
      for (String line : List.of(nullValue, '"' + nullValue + '"')) {
        assertThat(valueOf(parser, line)).as("%s as %s", line, type).isNull();
      }
      for (String field : List.of("-01", "00", "7", "1", "TRUE")) {
        assertThat(valueOf(parser, field)).isNotNull().isIn(read(field, type), DECLINED);
      }
    }
  }

  @Test
  void aNullDeclinesTheLineIfItsColumnIsNotNullable() {
    LineParser parser = parserOf(INT, "-1", false);

    assertThat(valueOf(parser, "-1")).isEqualTo(DECLINED);
    assertThat(valueOf(parser, ";")).isEqualTo(DECLINED);
    assertThat(valueOf(parser, "-2")).isEqualTo(-2);
  }

  /** The reader tries its own words first. */
  private static Object read(String field, FieldType.Numeric type) {
    boolean hasWords = type.type() == NumberType.FLOAT || type.type() == NumberType.DOUBLE;
    return ReadersNumbers.parse(hasWords && field.matches("-?Inf") ? field + "inity" : field, type);
  }

  /** One that reads the first of two fields. */
  private static LineParser parserOf(FieldType type, String nullValue, boolean nullable) {
    CsvDialect dialect =
        new CsvDialect(
            ";", '"', '\\', null, false, false, nullValue, "", CsvDialect.DEFAULT.nonNumbers());
    Columns columns = new Columns(2, true, List.of(new Columns.Column(0, type, nullable)));
    LineParser parser = CsvKernels.read(columns, dialect).product().build(Simd.WORDS).newWorker();
    parser.serve(parser, (place, field) -> parser.cells().setObject(place, BY_SPARK), null);
    return parser;
  }

  private static Object valueOf(LineParser parser, String line) {
    Row row = Row.of(line).amongNeighbours();
    return parser.run(row.bytes(), row.from(), row.to()) == Worker.DECLINED
        ? DECLINED
        : parser.cells().boxed(0, new PlainValues());
  }
}
