package dev.bellows.kernels.internal.number;

import static dev.bellows.kernels.internal.Worker.DECLINED;
import static dev.bellows.kernels.internal.number.NumberParser.MALFORMED;
import static dev.bellows.kernels.internal.number.NumberParser.VALUE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.bellows.kernels.internal.Simd;
import java.lang.management.ManagementFactory;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Which rows the kernels answer, and at what cost. NumbersEqualSparkIT checks the answers. */
class NumberKernelsTest {
  private static final String[] JUNK = {
    "", " ", "n/a", "null", "-", "$12.50", "1,234.5", "12 €", "нет", "不明", "0x1F", "1.2.3", "\0"
  };

  @ParameterizedTest
  @EnumSource
  void junkIsMalformedAndNotDeclined(NumberType type) {
    NumberParser kernel = kernel(type);

    assertThat(JUNK).allMatch(row -> run(kernel, row) == MALFORMED);
  }

  @ParameterizedTest
  @CsvSource({
    "DOUBLE, 0x1p3",
    "DOUBLE, 4.9e-324",
    "DOUBLE, 1e999",
    "DOUBLE, 9007199254740993.0000000001",
    "FLOAT, 16777217.000000001",
    "FLOAT, 1e-40",
    "DECIMAL, 1٢",
    "DECIMAL, 1e２",
    "DECIMAL, 0e38",
    "DECIMAL, 1e-999999999",
    "INT, '1\177'",
    "BOOLEAN, 'true\177'"
  })
  void declines(NumberType type, String row) {
    assertThat(run(kernel(type), row)).isEqualTo(DECLINED);
  }

  @ParameterizedTest
  @CsvSource({
    "DOUBLE, 100.000000000000000000",
    "DOUBLE, 123456789012345678",
    "DOUBLE, 0e99999",
    "DOUBLE, 1d",
    "FLOAT, 16777217",
    "FLOAT, 1234567.25",
    "DECIMAL, -12345678901234567890.1234567890123456785",
    "BIGINT, -0009223372036854775808"
  })
  void answers(NumberType type, String row) {
    assertThat(run(kernel(type), row)).isEqualTo(VALUE);
  }

  @Test
  void fewPrintedDoublesAreDeclined() {
    NumberParser kernel = kernel(NumberType.DOUBLE);

    assertThat(printedDoubles().filter(row -> run(kernel, row) == DECLINED).count())
        .isBetween(1L, 100L);
  }

  /** Among the rows are those on which FastDoubleParser gives up. */
  @ParameterizedTest
  @EnumSource
  void noRowAllocates(NumberType type) {
    NumberParser kernel = kernel(type);
    Stream<String> odd = Stream.of("4.9e-324", "1e999", "0x1p3", "-inf", "1٢", "true", " 12 ");
    byte[][] rows =
        Stream.concat(Stream.concat(printedDoubles(), odd), Stream.of(JUNK))
            .map(row -> row.getBytes(UTF_8))
            .toArray(byte[][]::new);
    long least = Long.MAX_VALUE;

    // Loading and compiling classes allocates, in some passes.
    for (int pass = 0; pass < 5; pass++) {
      least = Math.min(least, allocatedBytes(kernel, rows));
    }

    assertThat(least).isZero();
  }

  private static long allocatedBytes(NumberParser kernel, byte[][] rows) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (byte[] row : rows) {
      kernel.run(row, 0, row.length);
    }
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  private static Stream<String> printedDoubles() {
    return new Random(1).doubles(10_000, -1000, 1000).mapToObj(Double::toString);
  }

  private static NumberParser kernel(NumberType type) {
    return NumberKernels.cast(type, 38, 18, NumberMode.TRY).product().build(Simd.WORDS).newWorker();
  }

  private static int run(NumberParser kernel, String row) {
    byte[] bytes = row.getBytes(UTF_8);
    return kernel.run(bytes, 0, bytes.length);
  }
}
