package dev.bellows.benchmarks.internal.kernels;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Measures one engine on every workload, and prints a {@link Cell} for each.
 *
 * <p>JMH does not fork here. A fresh JVM would specialise the engine's code for one pattern, which
 * an executor never does. This one has run many patterns before the first measurement.
 */
public class EngineJvm {
  private static final Duration WARM_UP = Duration.ofMillis(2500);
  private static final List<String> OTHER_PATTERNS =
      List.of(
          "^\\d+$",
          "[A-Z][a-z]+\\.[A-Z]",
          "(?i)shard \\d+",
          "(worker|peer) [0-9]{2}",
          "=\\w+ \\w+=",
          "^.{20,30} INFO",
          "https?://\\S+",
          "\\s{2,}",
          "[^a-z ]{9}",
          "(?:ab|cd)+e?",
          "\\(.*\\).*:",
          "pending$",
          "é|à|ü",
          "\\d{3}-\\d{4}",
          "\\bring\\b",
          "a.*b.*c.*d");

  private static Pass measured = () -> 0;

  @Benchmark
  public long pass() {
    return measured.run();
  }

  /** Takes an engine, then the arguments of a {@link Plan}. */
  public static void main(String[] args) throws RunnerException {
    Engine engine = Engine.valueOf(args[0]);
    Plan plan = Plan.of(List.of(args).subList(1, args.length));
    boolean warm = false;
    for (Suite suite : plan.suites()) {
      List<Workload> workloads = plan.workloads(suite);
      for (int line = 0; line < workloads.size(); line++) {
        try (Pass pass = engine.prepare(workloads.get(line))) {
          if (pass != null) {
            if (!warm) {
              warmUp(engine);
              warm = true;
            }
            RunResult result = measure(pass, workloads.get(line).rows().count(), plan.millis());
            double nanos = result.getPrimaryResult().getStatistics().getMin();
            double bytes =
                Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                    .getScore();
            System.out.println(
                new Cell(suite, line, engine, nanos, bytes, pass.checksum()).encode());
          }
        }
      }
    }
  }

  private static void warmUp(Engine engine) {
    Rows lines = MadeUpRows.of(256, MadeUpRows::logLine);
    List<Workload> workloads =
        new ArrayList<>(Suite.RLIKE_ON_LOGS.workloads(OTHER_PATTERNS, lines));
    for (Suite suite : Suite.values()) {
      // A list takes some engines so long that it would leave no time for the rest.
      if (suite != Suite.LISTS) {
        workloads.addAll(suite.workloads(Suite.PATTERNS, lines));
      }
    }
    List<Pass> passes = workloads.stream().map(engine::prepare).filter(Objects::nonNull).toList();
    long start = System.nanoTime();
    while (System.nanoTime() - start < WARM_UP.toNanos() || kernelsAreWarmingUp()) {
      passes.forEach(Pass::run);
    }
    passes.forEach(Pass::close);
  }

  /** A thread of theirs tries the Vector API at first, and JMH would count what it allocates. */
  private static boolean kernelsAreWarmingUp() {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().equals("bellows-vector-warm-up"));
  }

  private static RunResult measure(Pass pass, int rows, int millis) throws RunnerException {
    measured = pass;
    return new Runner(
            new OptionsBuilder()
                .include(EngineJvm.class.getName())
                .forks(0)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .operationsPerInvocation(rows)
                .warmupIterations(2)
                .warmupTime(TimeValue.milliseconds(millis))
                .measurementIterations(3)
                .measurementTime(TimeValue.milliseconds(millis))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build())
        .runSingle();
  }
}
