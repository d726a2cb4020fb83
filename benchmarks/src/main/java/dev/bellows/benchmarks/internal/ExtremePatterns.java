package dev.bellows.benchmarks.internal;

import com.sun.management.ThreadMXBean;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.RegexKernels;
import dev.bellows.kernels.internal.regex.RowMatcher;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.Random;

/**
 * Prints what it costs to judge and compile a pattern near or past the limits, and to first use it.
 */
public final class ExtremePatterns {
  private static final int ROWS = 100;
  private static final int ROW_BYTES = 100;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private ExtremePatterns() {}

  public static void main(String[] args) {
    byte[] rows = new byte[ROWS * ROW_BYTES];
    Random random = new Random(1);
    for (int i = 0; i < rows.length; i++) {
      rows[i] = (byte) (random.nextBoolean() ? 'a' : 'b');
    }
    // An ordinary pattern loads the classes.
    use("(a|b)*c[ab]{2}", rows);
    System.out.println("| Pattern | Verdict | Time | Allocated |\n|---|---|--:|--:|");
    print("`[ab]*a[ab]{20}`", "[ab]*a[ab]{20}", rows);
    print("10,000 nested groups", "(".repeat(10_000) + "a" + ")".repeat(10_000), rows);
    print("1 MB of alternatives", "abc|".repeat(1 << 18), rows);
  }

  private static void print(String name, String pattern, byte[] rows) {
    long startBytes = THREADS.getCurrentThreadAllocatedBytes();
    long start = System.nanoTime();
    String level = use(pattern, rows);
    double millis = (System.nanoTime() - start) / 1e6;
    double megabytes = (THREADS.getCurrentThreadAllocatedBytes() - startBytes) / 1e6;
    System.out.printf(
        Locale.ROOT, "| %s | %s | %.1f ms | %.1f MB |%n", name, level, millis, megabytes);
  }

  private static String use(String pattern, byte[] rows) {
    Verdict<Kernel<RowMatcher>> verdict = RegexKernels.rlike(pattern, 0, Simd.WORDS);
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
