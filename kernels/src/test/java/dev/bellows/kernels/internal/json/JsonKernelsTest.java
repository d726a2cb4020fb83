package dev.bellows.kernels.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.json.record.Dialect;
import dev.bellows.kernels.internal.json.record.SchemaChecker;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.shape.PlainValues;
import dev.bellows.kernels.internal.shape.TextWriter;
import dev.bellows.kernels.internal.shape.TreeParser;
import dev.bellows.kernels.internal.spec.JsonInferenceSpec;
import dev.bellows.kernels.internal.spec.JsonKeysSpec;
import dev.bellows.kernels.internal.spec.JsonLengthSpec;
import dev.bellows.kernels.internal.spec.JsonPathSpec;
import dev.bellows.kernels.internal.spec.JsonPathsSpec;
import dev.bellows.kernels.internal.spec.JsonRecordSpec;
import dev.bellows.kernels.internal.spec.JsonTupleSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits and the memory of the kernels. Integration tests hold their answers against Spark. */
class JsonKernelsTest {
  private static final FieldType.Struct SCHEMA =
      new FieldType.Struct(List.of("a"), List.of(new FieldType.Text()));

  static Stream<KernelSpec<?>> specs() {
    return Stream.of(
        new JsonPathSpec("$"),
        new JsonPathSpec("$.b"),
        new JsonPathSpec("$.a[*][*]"),
        new JsonPathsSpec(List.of("$.a", "$.a[0]")),
        new JsonTupleSpec(List.of("a")),
        new JsonKeysSpec(),
        new JsonLengthSpec(),
        new JsonRecordSpec(SCHEMA, new Dialect(true, false, false, true)),
        new JsonInferenceSpec(List.of(), false));
  }

  @ParameterizedTest
  @MethodSource("specs")
  void aRowBeyondJacksonsLimitsIsDeclinedAndTheNextIsAnswered(KernelSpec<?> spec) {
    Worker worker = workerOf(spec);
    String before = spec instanceof JsonLengthSpec ? "[" : "{\"a\":";
    String after = spec instanceof JsonLengthSpec ? "]" : "}";
    for (String value :
        List.of(
            "[".repeat(100_000) + "]".repeat(100_000),
            "{\"a\":".repeat(100_000) + "1" + "}".repeat(100_000),
            "[1,".repeat(100_000),
            "[".repeat(1_000) + "]".repeat(1_000),
            "\"" + "x".repeat(20_000_001) + "\"",
            "1".repeat(1_001),
            "{\"" + "k".repeat(50_001) + "\":1}")) {
      assertThat(run(worker, before + value + after)).isEqualTo(Worker.DECLINED);
      assertThat(run(worker, before + "[".repeat(400) + "]".repeat(400) + after))
          .isNotEqualTo(Worker.DECLINED);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"$", "$.id", "$.text", "$.items[1]", "$.items[*].n", "$.items[*][*]"})
  void aPathAllocatesNothingOnceItHasSeenItsRows(String path) {
    Worker alone = workerOf(new JsonPathSpec(path));
    Worker shared = workerOf(new JsonPathsSpec(List.of(path, "$.other")));

    assertThat(bytesPerRow(alone)).isZero();
    assertThat(bytesPerRow(shared)).isZero();
  }

  @Test
  void norDoesOneThatMayKeepNothing() {
    Worker starved =
        new JsonPathSpec("$.items[1].n").compile(Simd.WORDS).product().newWorker(bytes -> false);

    assertThat(bytesPerRow(starved)).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"$.a", "$.a[*]", "$.a[*][*]"})
  void textThatFindsNoRoomIsDeclined(String path) {
    Worker starved = new JsonPathSpec(path).compile(Simd.WORDS).product().newWorker(bytes -> false);

    assertThat(run(starved, "{\"a\":[" + "1, ".repeat(200) + "1]}")).isEqualTo(Worker.DECLINED);
    assertThat(run(starved, "{\"a\":[1, 2]}")).isEqualTo("[1,2]".length());
  }

  private static long bytesPerRow(Worker worker) {
    byte[][] rows =
        IntStream.range(0, 5_000)
            .mapToObj(
                i ->
                    "{\"id\":%d, \"k%d\":null,\"t\\u0065xt\":\"é\\n😀\",\"items\":[{\"n\":1},{\"n\":%d.50}]}"
                        .formatted(i, i % 2_000, i))
            .map(row -> row.getBytes(UTF_8))
            .toArray(byte[][]::new);
    for (byte[] row : rows) {
      assertThat(worker.run(row, 0, row.length)).isNotIn(Worker.DECLINED, TextWriter.NULL);
    }
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (byte[] row : rows) {
      worker.run(row, 0, row.length);
    }
    return (threads.getCurrentThreadAllocatedBytes() - before) / rows.length;
  }

  private static int run(Worker worker, String text) {
    byte[] row = text.getBytes(UTF_8);
    return worker.run(row, 0, row.length);
  }

  private static Worker workerOf(KernelSpec<?> spec) {
    Worker worker = spec.compile(Simd.WORDS).product().newWorker();
    if (worker instanceof TreeParser parser) {
      parser.buildWith(new PlainValues());
    } else if (worker instanceof SchemaChecker checker) {
      checker.expect(SCHEMA);
    }
    return worker;
  }
}
