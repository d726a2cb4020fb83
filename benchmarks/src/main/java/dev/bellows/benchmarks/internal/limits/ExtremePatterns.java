package dev.bellows.benchmarks.internal.limits;

import com.sun.management.ThreadMXBean;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.function.RowMatcher;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.Random;

/**
 * Measures what it costs to judge and compile a pattern near or past the limits, and to first use
 * it.
 */
public final class ExtremePatterns {
  private static final int ROWS = 100;
  private static final int ROW_BYTES = 100;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private ExtremePatterns() {}

  /** Returns a Markdown table. */
  public static String run() {
    byte[] rows = new byte[ROWS * ROW_BYTES];
    Random random = new Random(1);
    for (int i = 0; i < rows.length; i++) {
      rows[i] = (byte) (random.nextBoolean() ? 'a' : 'b');
    }
    // An ordinary pattern loads the classes.
    use("(a|b)*c[ab]{2}", rows);
    return "| Pattern | Verdict | Time | Allocated |\n|---|---|--:|--:|\n"
        + line("`[ab]*a[ab]{20}`", "[ab]*a[ab]{20}", rows)
        + line("10,000 nested groups", "(".repeat(10_000) + "a" + ")".repeat(10_000), rows)
        + line("1 MB of alternatives", "abc|".repeat(1 << 18), rows);
  }

  private static String line(String name, String pattern, byte[] rows) {
    long startBytes = THREADS.getCurrentThreadAllocatedBytes();
    long start = System.nanoTime();
    String level = use(pattern, rows);
    double millis = (System.nanoTime() - start) / 1e6;
    double megabytes = (THREADS.getCurrentThreadAllocatedBytes() - startBytes) / 1e6;
    return String.format(
        Locale.ROOT, "| %s | %s | %.1f ms | %.1f MB |\n", name, level, millis, megabytes);
  }

  private static String use(String pattern, byte[] rows) {
    Verdict<Kernel<RowMatcher>> verdict = new RLikeSpec(pattern, 0).compile(Simd.WORDS);
    Kernel<RowMatcher> kernel = verdict.product();
    if (kernel != null) {
      RowMatcher matcher = kernel.newWorker();
      for (int from = 0; from < rows.length; from += ROW_BYTES) {
        matcher.run(rows, from, from + ROW_BYTES);
      }
    }
    return verdict.level().label();
  }
}
