package dev.bellows.benchmarks.internal.urls;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.delimited.DelimitedKernels;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.url.UrlCall;
import dev.bellows.kernels.internal.url.UrlKernels;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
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

/**
 * Times a row on a kernel and on the calls that Spark makes. Both add up the bytes of their
 * results.
 *
 * <p>JMH does not fork, because a fresh JVM would specialise the code for one call.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(UrlBenchmark.ROWS)
@Fork(0)
@Warmup(iterations = 3, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 150, timeUnit = TimeUnit.MILLISECONDS)
public class UrlBenchmark {
  /** Too many for a branch predictor to learn. */
  static final int ROWS = 8192;

  private record Workload(
      Function<Clicks, String> row,
      Verdict<Blueprint<Slicer>> kernel,
      ToIntFunction<UTF8String> stock) {}

  @Param({"host", "path", "key", "three calls", "map", "map value", "part 4", "part -1"})
  public String call = "";

  private final int[] offsets = new int[ROWS + 1];
  private byte[] bytes = {};
  private @Nullable Slicer slicer;
  private ToIntFunction<UTF8String> stock = row -> 0;

  @Setup
  public void prepare() {
    Workload workload = workload();
    slicer = requireNonNull(workload.kernel().product()).build(Simd.WORDS).newWorker();
    stock = workload.stock();
    Clicks clicks = new Clicks();
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (int row = 0; row < ROWS; row++) {
      all.writeBytes(workload.row().apply(clicks).getBytes(UTF_8));
      offsets[row + 1] = all.size();
    }
    bytes = all.toByteArray();
    if (kernel() != stock()) {
      throw new IllegalStateException("The kernel and Spark differ on " + call);
    }
  }

  @Benchmark
  public long kernel() {
    Slicer worker = requireNonNull(slicer);
    long sum = 0;
    for (int row = 0; row < ROWS; row++) {
      int pieces = worker.run(bytes, offsets[row], offsets[row + 1]);
      for (int piece = 0; piece < pieces; piece++) {
        sum += worker.bounds()[2 * piece + 1] - worker.bounds()[2 * piece];
      }
    }
    return sum;
  }

  @Benchmark
  public long stock() {
    long sum = 0;
    for (int row = 0; row < ROWS; row++) {
      int length = offsets[row + 1] - offsets[row];
      sum += stock.applyAsInt(UTF8String.fromBytes(bytes, offsets[row], length));
    }
    return sum;
  }

  private Workload workload() {
    return switch (call) {
      case "host" -> parseUrl("HOST", null, url -> StockCalls.part(url, URI::getHost));
      case "path" -> parseUrl("PATH", null, url -> StockCalls.part(url, URI::getRawPath));
      case "key" -> parseUrl("QUERY", "q", StockCalls::valueOfQ);
      case "three calls" -> threeCalls();
      case "map" ->
          new Workload(
              Clicks::query,
              DelimitedKernels.strToMap("&", "=", false, UTF8_BINARY),
              StockCalls::wholeMap);
      case "map value" ->
          new Workload(
              Clicks::query,
              DelimitedKernels.mapValue("&", "=", "sort", false, UTF8_BINARY),
              StockCalls::valueOfSort);
      case "part 4" -> splitPart(4);
      case "part -1" -> splitPart(-1);
      default -> throw new IllegalArgumentException("No call is named " + call);
    };
  }

  private static Workload parseUrl(
      String part, @Nullable String key, ToIntFunction<UTF8String> stock) {
    return new Workload(Clicks::url, UrlKernels.parseUrl(part, key, false, UTF8_BINARY), stock);
  }

  private static Workload threeCalls() {
    List<UrlCall> calls =
        List.of(new UrlCall("HOST", null), new UrlCall("PATH", null), new UrlCall("QUERY", "q"));
    return new Workload(
        Clicks::url,
        UrlKernels.parts(calls, UTF8_BINARY),
        url ->
            StockCalls.part(url, URI::getHost)
                + StockCalls.part(url, URI::getRawPath)
                + StockCalls.valueOfQ(url));
  }

  private static Workload splitPart(int part) {
    return new Workload(
        Clicks::url,
        DelimitedKernels.splitPart("/", part, UTF8_BINARY),
        url -> StockCalls.splitPart(url, part));
  }
}
