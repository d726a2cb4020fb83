package dev.bellows.kernels.internal.regex.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads the scanners on the Vector API, and knows when they are worth using.
 *
 * <p>Until C2 has compiled it, vector code allocates on each operation and is a hundred times
 * slower than words. Without C2, or on a processor that lacks the instructions, it stays so. A
 * background thread therefore runs each scanner on made-up rows until it beats words, or gives up.
 */
public final class VectorSupport {
  private static final long PATIENCE_NANOS = 20_000_000_000L;
  private static final int ROUNDS = 400;
  private static final int ROWS_IN_A_ROUND = 500;
  private static final int WINS_IN_A_ROW = 3;
  private static final AtomicBoolean STARTED = new AtomicBoolean();
  private static final Set<String> FASTER = ConcurrentHashMap.newKeySet();

  private static volatile boolean settled;

  private VectorSupport() {}

  public static boolean isPresent() {
    return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
  }

  /** The scanner on the Vector API, or on words if it cannot be had. */
  public static Scanner scanner(Probe probe) {
    try {
      return Class.forName(Scanner.class.getPackageName() + ".vector." + scannerName(probe))
          .asSubclass(Scanner.class)
          .getConstructor(probe.getClass())
          .newInstance(probe);
    } catch (ReflectiveOperationException | LinkageError absent) {
      return probe.onWords();
    }
  }

  /** The faster scanner for a probe, or null while that is being measured. */
  public static @Nullable Scanner measuredScanner(Probe probe) {
    boolean over = settled;
    if (FASTER.contains(scannerName(probe))) {
      return scanner(probe);
    } else if (over) {
      return probe.onWords();
    }
    if (!STARTED.getAndSet(true)) {
      startMeasuring();
    }
    return null;
  }

  private static String scannerName(Probe probe) {
    if (probe instanceof Buckets buckets) {
      return buckets.byLowBits() ? "VectorLowBitsScanner" : "VectorBucketScanner";
    }
    return "VectorPairScanner";
  }

  private static void startMeasuring() {
    try {
      Thread thread = new Thread(null, VectorSupport::measure, "bellows-vector-warm-up", 0, false);
      thread.setDaemon(true);
      thread.setContextClassLoader(null);
      thread.start();
    } catch (OutOfMemoryError | SecurityException noThread) {
      settled = true;
    }
  }

  private static void measure() {
    try {
      ByteRange letter = new ByteRange('a', 'a', 0);
      List<List<ByteSet>> word = List.of(Collections.nCopies(3, ByteSet.of('a')));
      Buckets buckets = Buckets.of(word, 0, 3, 3);
      Stream.of(new Pair(letter, 0, letter, 2, 3), buckets.scannedByLowBits(), buckets)
          .filter(VectorSupport::becomesFaster)
          .forEach(probe -> FASTER.add(scannerName(probe)));
    } finally {
      settled = true;
    }
  }

  private static boolean becomesFaster(Probe probe) {
    // Rows with and without a hit, up to the array's end, so that no branch is compiled as unused.
    byte[] rows = (".".repeat(450) + "aaa" + ".".repeat(250)).getBytes(UTF_8);
    Scanner vector = scanner(probe);
    Scanner words = probe.onWords();
    long deadline = System.nanoTime() + PATIENCE_NANOS;
    int wins = 0;
    for (int round = 0; round < ROUNDS && System.nanoTime() < deadline; round++) {
      long vectorNanos = time(vector, rows);
      wins = vectorNanos < time(words, rows) ? wins + 1 : 0;
      // The first rounds prove nothing: words are not compiled for these rows either.
      if (wins >= WINS_IN_A_ROW && round > 10) {
        return true;
      }
      LockSupport.parkNanos(round < 30 ? 0 : 20_000_000);
    }
    return false;
  }

  private static long time(Scanner scanner, byte[] rows) {
    long start = System.nanoTime();
    int hits = 0;
    for (int row = 0; row < ROWS_IN_A_ROUND; row++) {
      int from = row * 37 % rows.length;
      hits += scanner.find(rows, from, Math.min(rows.length, from + row % 300)) >= 0 ? 1 : 0;
    }
    return hits == 0 ? Long.MAX_VALUE : System.nanoTime() - start;
  }
}
