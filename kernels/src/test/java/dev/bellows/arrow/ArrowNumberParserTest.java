package dev.bellows.arrow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.DecimalVector;
import org.apache.arrow.vector.Float4Vector;
import org.apache.arrow.vector.Float8Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.SmallIntVector;
import org.apache.arrow.vector.TinyIntVector;
import org.apache.arrow.vector.ValueVector;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds casts against the parsers that Spark calls, on every kind of vector. */
class ArrowNumberParserTest extends ArrowTestBase {
  /** Junk, and rows that some kernel declines for the agent. */
  private static final String[] ODD_ROWS =
      ("|n/a|1,250.00|0x1p3|0x1p|4.9e-324|1e999|1e-40|16777217.000000001|١٢.٥|١x|0e38|1e-6000"
              + "|1e6000|\0017\177|9007199254740993.0000000001|0."
              + "3".repeat(500))
          .split("\\|", -1);

  private final ArrowNumberParser tries = ArrowNumberParser.cast(CastMode.TRY);

  @ParameterizedTest
  @EnumSource
  void integersEqualSpark(Encoding encoding) {
    check(encoding, new TinyIntVector("n", arena), tries::parse, UTF8String::toByteExact);
    check(encoding, new SmallIntVector("n", arena), tries::parse, UTF8String::toShortExact);
    check(encoding, new IntVector("n", arena), tries::parse, UTF8String::toIntExact);
    check(encoding, new BigIntVector("n", arena), tries::parse, UTF8String::toLongExact);
  }

  @ParameterizedTest
  @EnumSource
  void legacyIntegersDropTheirFraction(Encoding encoding) {
    UTF8String.LongWrapper result = new UTF8String.LongWrapper();

    check(
        encoding,
        new BigIntVector("n", arena),
        ArrowNumberParser.cast(CastMode.LEGACY)::parse,
        row -> row.toLong(result) ? result.value : null);
  }

  @ParameterizedTest
  @EnumSource
  void floatingPointEqualsJava(Encoding encoding) {
    check(encoding, new Float4Vector("n", arena), tries::parse, s -> Float.valueOf(s.toString()));
    check(encoding, new Float8Vector("n", arena), tries::parse, s -> Double.valueOf(s.toString()));
  }

  @ParameterizedTest
  @EnumSource
  void decimalsEqualSpark(Encoding encoding) {
    for (int[] type : new int[][] {{2, 0}, {12, 2}, {38, 18}, {38, 38}}) {
      check(
          encoding,
          new DecimalVector("n", arena, type[0], type[1]),
          tries::parse,
          row -> {
            Decimal number = Decimal.fromString(row);
            boolean fits = number != null && number.changePrecision(type[0], type[1]);
            return fits ? number.toJavaBigDecimal() : null;
          });
    }
  }

  @ParameterizedTest
  @EnumSource
  void booleansAreSparksWords(Encoding encoding) {
    List<byte[]> rows = rows("TRUE", "no", null, "on", "\001y ", "0", "1", "", "f", "TRUE");
    try (BitVector out = new BitVector("b", arena)) {
      encoding.with(rows, random, arena, column -> tries.parse(column, out));

      assertThat(read(out))
          .containsExactly(true, false, null, null, true, false, true, null, false, true);
    }
  }

  @ParameterizedTest
  @EnumSource
  void ansiNamesTheFirstRowThatIsMalformedOrTooLarge(Encoding encoding) {
    ArrowNumberParser ansi = ArrowNumberParser.cast(CastMode.ANSI);
    try (DecimalVector out = new DecimalVector("n", arena, 4, 2)) {
      encoding.with(rows("1"), random, arena, column -> ansi.parse(column, out));
      List<byte[]> rows = rows("1", null, "١", "1", "99.995", "n/a");

      assertThatExceptionOfType(MalformedRowException.class)
          .isThrownBy(() -> encoding.with(rows, random, arena, column -> ansi.parse(column, out)))
          .withMessageContaining("DECIMAL(4,2)")
          .withMessageNotContaining("99")
          .satisfies(error -> assertThat(error.row()).isEqualTo(4));
      assertThat(out.getValueCount()).isZero();
    }
  }

  @Test
  void aHugeExponentIsZeroOrTooLarge() {
    List<byte[]> rows = rows("1e-999999999", "1e2147483647");
    try (DecimalVector out = new DecimalVector("n", arena, 4, 2)) {
      Encoding.VARCHAR.with(rows, random, arena, column -> tries.parse(column, out));

      assertThat(read(out)).containsExactly(new BigDecimal("0.00"), null);
    }
  }

  @Test
  void aDecimalThatSparkLacksIsRefused() {
    try (DecimalVector out = new DecimalVector("n", arena, 4, 5)) {
      Encoding.VARCHAR.with(
          rows("1"),
          random,
          arena,
          column ->
              assertThatIllegalArgumentException()
                  .isThrownBy(() -> tries.parse(column, out))
                  .withMessageContaining("DECIMAL(4, 5)"));
    }
  }

  /** Fills the vector with batches of each size, and closes it. */
  private <V extends ValueVector> void check(
      Encoding encoding, V out, BiConsumer<StringColumn, V> parse, Function<UTF8String, ?> spark) {
    try (out) {
      for (int size : BATCH_SIZES) {
        List<byte[]> rows = rows(size, () -> row().getBytes(UTF_8));
        encoding.with(rows, random, arena, column -> parse.accept(column, out));

        assertThat(read(out)).isEqualTo(rows.stream().map(row -> orNull(spark, row)).toList());
      }
    }
  }

  private String row() {
    long number = random.nextLong() >> random.nextInt(Long.SIZE);
    return switch (random.nextInt(4)) {
      case 0 -> pick(ODD_ROWS);
      case 1 -> BigDecimal.valueOf(number, random.nextInt(24)).toString();
      default -> Long.toString(number);
    };
  }

  private static Object orNull(Function<UTF8String, ?> spark, byte[] row) {
    try {
      return row == null ? null : spark.apply(UTF8String.fromBytes(row));
    } catch (NumberFormatException malformed) {
      return null;
    }
  }

  private static List<Object> read(ValueVector vector) {
    return IntStream.range(0, vector.getValueCount()).mapToObj(vector::getObject).toList();
  }
}
