package dev.bellows.benchmarks.internal.printing;

import static dev.bellows.benchmarks.internal.markdown.Cells.speedUp;
import static dev.bellows.benchmarks.internal.markdown.Cells.whole;

import dev.bellows.benchmarks.internal.markdown.Machine;
import dev.bellows.benchmarks.internal.markdown.MarkdownTable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.LongFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Measures the printers beside the JDK's formatter, and prints Markdown.
 *
 * <p>JMH does not fork here. A fresh JVM would specialise the code for one format, which an
 * executor never does. This one has run all the formats before the first measurement.
 */
public class PrintSuite {
  private static final int WARM_UP_ROUNDS = 10;
  private static final TimeValue ITERATION = TimeValue.milliseconds(200);

  private static LongFunction<byte[]> measured = value -> new byte[0];
  private static long[] rows = {};

  @Benchmark
  public void pass(Blackhole results) {
    LongFunction<byte[]> printer = measured;
    for (long value : rows) {
      results.consume(printer.apply(value));
    }
  }

  public static void main(String[] args) throws RunnerException {
    for (int round = 0; round < WARM_UP_ROUNDS; round++) {
      PrintWorkload.ALL.forEach(PrintSuite::requireEqualAnswers);
    }
    MarkdownTable table =
        new MarkdownTable("ns (bytes) per row", List.of("JDK", "Kernel", "Speed-up"));
    for (PrintWorkload workload : PrintWorkload.ALL) {
      rows = workload.values();
      RunResult jdk = measure(workload.jdk());
      RunResult kernel = measure(workload.kernel());
      table.row(
          workload.name(), List.of(cell(jdk), cell(kernel), speedUp(nanos(jdk) / nanos(kernel))));
    }
    System.out.print(Machine.describe() + "\n\n" + table);
  }

  private static void requireEqualAnswers(PrintWorkload workload) {
    LongFunction<byte[]> kernel = workload.kernel();
    LongFunction<byte[]> jdk = workload.jdk();
    for (long value : workload.values()) {
      if (!Arrays.equals(kernel.apply(value), jdk.apply(value))) {
        throw new IllegalStateException("The answers differ for " + workload.name());
      }
    }
  }

  private static double nanos(RunResult result) {
    return result.getPrimaryResult().getStatistics().getMin();
  }

  private static String cell(RunResult result) {
    double bytes =
        Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
    return "%s (%s)".formatted(whole(nanos(result)), whole(bytes));
  }

  private static RunResult measure(LongFunction<byte[]> printer) throws RunnerException {
    measured = printer;
    return new Runner(
            new OptionsBuilder()
                .include(PrintSuite.class.getName())
                .forks(0)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .operationsPerInvocation(PrintWorkload.ROWS)
                .warmupIterations(2)
                .warmupTime(ITERATION)
                .measurementIterations(3)
                .measurementTime(ITERATION)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build())
        .runSingle();
  }
}
