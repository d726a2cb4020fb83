package dev.bellows.kernels.internal.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Loads the scanners on the Vector API, and knows when they are worth using.
 *
 * <p>Until C2 has compiled it, vector code allocates on each operation and is a hundred times
 * slower than words. Without C2, or on a processor that lacks the instructions, it stays so. A
 * background thread therefore runs each scanner that is in demand on made-up rows until it beats
 * words, or gives up.
 */
final class VectorSupport {
  private static final long PATIENCE_NANOS = 20_000_000_000L;
  private static final int ROUNDS = 400;
  private static final int ROWS_IN_A_ROUND = 500;
  private static final int WINS_IN_A_ROW = 3;
  private static final ByteRange LETTER = new ByteRange('a', 'a', 0);
  private static final Teddy WORD =
      Teddy.of(List.of(Collections.nCopies(3, ByteSet.of('a'))), 0, 3, 3);

  /** Vector code keeps C2 busy for a second or so, which a small job would not win back. */
  private static final int REQUESTS_BEFORE_TRIAL = 25;

  /**
   * The JIT is at rest if it compiles for less than a quarter of this time. Few compilations take
   * longer, which matters since each counts only once it has ended.
   */
  private static final long REST_MILLIS = 600;

  private static final int MOST_WAITS_FOR_REST = 16;

  private static final Map<Needle, Trial> TRIALS = new ConcurrentHashMap<>();

  /** The measurement of one class of vector scanner against its counterpart on words. */
  private static final class Trial {
    final AtomicInteger requests = new AtomicInteger();
    volatile @Nullable Boolean vectorWins;
  }

  private VectorSupport() {}

  static boolean isPresent() {
    return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
  }

  /** The scanner on the Vector API, or on words if it cannot be had. */
  static Scanner scanner(Needle needle) {
    try {
      return (Scanner)
          Class.forName(Scanner.class.getPackageName() + ".vector.VectorScanners")
              .getMethod("of", Needle.class)
              .invoke(null, needle);
    } catch (ReflectiveOperationException | LinkageError absent) {
      return needle.onWords();
    }
  }

  /** The faster scanner for a needle, or null until that has been measured. */
  static @Nullable Scanner measuredScanner(Needle needle) {
    Needle standIn = standIn(needle);
    Trial trial = TRIALS.computeIfAbsent(standIn, unseen -> new Trial());
    Boolean vectorWins = trial.vectorWins;
    if (vectorWins != null) {
      return vectorWins ? scanner(needle) : needle.onWords();
    }
    if (trial.requests.incrementAndGet() == REQUESTS_BEFORE_TRIAL) {
      start(trial, standIn);
    }
    return null;
  }

  /** A needle that the made-up rows hold, and that gets the same class of scanner as this one. */
  private static Needle standIn(Needle needle) {
    if (needle instanceof Teddy teddy) {
      return WORD.scanned(teddy.vectors());
    } else if (needle instanceof AnyByte) {
      return new AnyByte((byte) 'a', (byte) 'a', (byte) 'a');
    } else if (needle instanceof AsciiCopy) {
      return new AsciiCopy(LETTER, LETTER, LETTER);
    }
    return needle instanceof StringStop ? needle : new BytePair(LETTER, 0, LETTER, 2, 3);
  }

  private static void start(Trial trial, Needle standIn) {
    try {
      Thread thread =
          new Thread(
              null, () -> trial.vectorWins = wins(standIn), "bellows-vector-warm-up", 0, false);
      thread.setDaemon(true);
      thread.setContextClassLoader(null);
      thread.start();
    } catch (OutOfMemoryError | SecurityException noThread) {
      trial.vectorWins = false;
    }
  }

  private static boolean wins(Needle needle) {
    try {
      awaitRestOfJit();
      return becomesFaster(needle);
    } catch (Throwable unusable) {
      // Spark ends an executor for anything that one of its threads lets through.
      return false;
    }
  }

  /** The query's own code gains more from C2 than a scanner does, so it goes first. */
  private static void awaitRestOfJit() throws InterruptedException {
    CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    for (int waits = 0; waits < MOST_WAITS_FOR_REST; waits++) {
      long before = jit.getTotalCompilationTime();
      Thread.sleep(REST_MILLIS);
      if (jit.getTotalCompilationTime() - before < REST_MILLIS / 4) {
        return;
      }
    }
  }

  private static boolean becomesFaster(Needle needle) {
    // Rows with and without a hit, up to the array's end, so that no branch is compiled as unused.
    byte[] rows = (".".repeat(450) + "aaa\"" + ".".repeat(250)).getBytes(UTF_8);
    Scanner vector = scanner(needle);
    Scanner words = needle.onWords();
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
    byte[] copy = new byte[rows.length + CopyingScanner.OVERRUN];
    long start = System.nanoTime();
    int hits = 0;
    for (int row = 0; row < ROWS_IN_A_ROUND; row++) {
      int from = row * 37 % rows.length;
      int to = Math.min(rows.length, from + row % 300);
      hits += scanner.find(rows, from, to) >= 0 ? 1 : 0;
      if (scanner instanceof BlockScanner blocks && from < to) {
        hits += blocks.mark(rows, from, to) != 0 ? 1 : 0;
      } else if (scanner instanceof CopyingScanner copier) {
        hits += copier.copy(rows, from, to, row % 2 == 0, copy, 0) < to ? 1 : 0;
      }
    }
    return hits == 0 ? Long.MAX_VALUE : System.nanoTime() - start;
  }
}
