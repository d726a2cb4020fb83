package dev.bellows.benchmarks.internal.numbers;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.number.NumberKernels;
import dev.bellows.kernels.internal.number.NumberParser;
import dev.bellows.kernels.internal.number.NumberType;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The time for a row, by a kernel and by Spark's calls. Rows lie in one array, as in a Parquet
 * batch. Both sides make Spark's {@code Decimal}, and a declined row costs the kernel both ways.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(NumberBenchmark.ROWS)
@Warmup(iterations = 3, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch"})
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, and then calls setUp.
public class NumberBenchmark {
  /** Too many for a branch predictor to learn. */
  static final int ROWS = 32_768;

  private static final List<String> JUNK = List.of("", "n/a", "NULL", "?", "$12.50", "1,234.5");

  @Param public Column column;

  @Param({"0", "20"})
  public int junkPercent;

  private final int[] offsets = new int[ROWS + 1];
  private byte[] bytes;
  private NumberParser kernel;
  private ToLongFunction<UTF8String> stock;

  @Setup
  public void setUp(Blackhole sink) {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < ROWS; i++) {
      boolean isJunk = random.nextInt(100) < junkPercent;
      text.append(isJunk ? JUNK.get(random.nextInt(JUNK.size())) : column.row(random));
      offsets[i + 1] = text.length();
    }
    bytes = text.toString().getBytes(US_ASCII);
    var verdict = NumberKernels.cast(column.type, column.precision, column.scale, column.mode);
    kernel = Objects.requireNonNull(verdict.product()).build(Simd.WORDS).newWorker();
    stock = StockCasts.of(column, sink);
  }

  @Benchmark
  public long kernel(Blackhole sink) {
    long sum = 0;
    for (int i = 0; i < ROWS; i++) {
      int outcome = kernel.run(bytes, offsets[i], offsets[i + 1]);
      if (outcome == NumberParser.DECLINED) {
        sum += stockRow(i);
      } else if (outcome == NumberParser.VALUE && column.type == NumberType.DECIMAL) {
        sink.consume(Decimal.apply(kernel.decimal(column.scale), column.precision, column.scale));
      } else {
        sum += kernel.value();
      }
    }
    return sum;
  }

  @Benchmark
  public long stock() {
    long sum = 0;
    for (int i = 0; i < ROWS; i++) {
      sum += stockRow(i);
    }
    return sum;
  }

  private long stockRow(int i) {
    return stock.applyAsLong(UTF8String.fromBytes(bytes, offsets[i], offsets[i + 1] - offsets[i]));
  }
}
