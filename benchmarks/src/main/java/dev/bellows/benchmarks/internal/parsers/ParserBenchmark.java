package dev.bellows.benchmarks.internal.parsers;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times one library's parser on one document after another. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {
      "-Xms256m",
      "-Xmx256m",
      "-XX:+AlwaysPreTouch",
      "--add-modules=jdk.incubator.vector"
    })
public abstract class ParserBenchmark {
  /** Too many for a branch predictor to learn. */
  private static final int BYTES = 4_000_000;

  @Setup
  public final void setUp() {
    prepare(BYTES);
  }

  /**
   * Makes that many bytes of documents, and checks the parser's answers. Every library is held to
   * what was written, so all agree, and none runs in another's JVM.
   */
  protected abstract void prepare(int bytes);
}
