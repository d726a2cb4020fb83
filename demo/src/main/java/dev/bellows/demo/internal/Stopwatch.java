package dev.bellows.demo.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.spark.sql.SparkSession;

/** Takes the time and the allocation of one step, inside the job's JVM. */
final class Stopwatch {
  private Stopwatch() {}

  /** Runs the step and prints its measurement. Making an answer of its result is not timed. */
  static <T> T measure(
      SparkSession spark, Step step, Supplier<T> work, Function<T, String> answer) {
    spark.sparkContext().setJobDescription(step.title());
    Map<Long, Long> before = allocatedByThread();
    long start = System.nanoTime();
    T result = work.get();
    long nanos = System.nanoTime() - start;
    long bytes =
        allocatedByThread().entrySet().stream()
            .mapToLong(thread -> thread.getValue() - before.getOrDefault(thread.getKey(), 0L))
            .filter(allocated -> allocated > 0)
            .sum();
    spark.sparkContext().setJobDescription("Check the answer");
    UUID digest = UUID.nameUUIDFromBytes(answer.apply(result).getBytes(UTF_8));
    System.out.println(new Measurement(nanos, bytes, digest.toString()).line());
    return result;
  }

  private static Map<Long, Long> allocatedByThread() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Map<Long, Long> allocated = new HashMap<>();
    for (long id : threads.getAllThreadIds()) {
      allocated.put(id, threads.getThreadAllocatedBytes(id));
    }
    return allocated;
  }
}
