package dev.bellows.kernels.internal.delimited;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.shape.Slicer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code UrlKernelsEqualSparkIT} holds the answers against Spark. */
class DelimitedKernelsTest {
  @Test
  void refusesConstantsThatHaveNoKernel() {
    List.of(
            DelimitedKernels.splitPart("/", 0, UTF8_BINARY),
            DelimitedKernels.splitPart("/", Integer.MIN_VALUE, UTF8_BINARY),
            DelimitedKernels.splitPart("\ufffd", 1, UTF8_BINARY),
            DelimitedKernels.splitPart("-".repeat(PlainDelimiter.LONGEST + 1), 1, UTF8_BINARY),
            DelimitedKernels.strToMap("*", "=", false, UTF8_BINARY),
            DelimitedKernels.strToMap("&", "(", false, UTF8_BINARY),
            DelimitedKernels.mapValue("&", "=", "\ufffd", false, UTF8_BINARY))
        .forEach(verdict -> assertRefused(verdict, ReasonCode.DELIMITER));
  }

  @Test
  void refusesOtherCollations() {
    List.of(
            DelimitedKernels.splitPart("/", 1, 1),
            DelimitedKernels.strToMap("&", "=", false, 1),
            DelimitedKernels.mapValue("&", "=", "a", false, 1))
        .forEach(verdict -> assertRefused(verdict, ReasonCode.COLLATION));
  }

  @ParameterizedTest
  @ValueSource(strings = {"&", "&+"})
  void aLargeMapIsAnsweredOnlyWithScratch(String pairDelimiter) {
    int entries = 20_000;
    byte[] row =
        IntStream.range(0, entries)
            .mapToObj(i -> "k" + i + "=v")
            .collect(joining("&"))
            .getBytes(UTF_8);
    Kernel<Slicer> kernel =
        DelimitedKernels.strToMap(pairDelimiter, "=", false, UTF8_BINARY)
            .product()
            .build(Simd.WORDS);

    assertThat(kernel.newWorker().run(row, 0, row.length)).isEqualTo(2 * entries);
    assertThat(kernel.newWorker(bytes -> false).run(row, 0, row.length)).isEqualTo(Worker.DECLINED);
  }

  private static void assertRefused(Verdict<?> verdict, ReasonCode code) {
    assertThat(verdict.product()).isNull();
    assertThat(verdict.level().refusal().map(Refusal::code)).contains(code);
  }
}
