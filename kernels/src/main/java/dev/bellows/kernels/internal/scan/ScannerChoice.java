package dev.bellows.kernels.internal.scan;

import dev.bellows.kernels.internal.Simd;
import org.jspecify.annotations.Nullable;

/** A needle's scanner, which changes from words to the Vector API once that is warm. */
public final class ScannerChoice {
  /** How often to check whether the Vector API is warm. A small job never starts warming it. */
  private static final int SCANS_BETWEEN_CHECKS = 20_000;

  // Threads race on these three. Every scanner is immutable and correct, so a stale read costs
  // only time.
  private Scanner scanner;
  private @Nullable Needle awaitingVector;
  private int scans;

  public ScannerChoice(Needle needle, Simd simd) {
    boolean vector = usesVectors(needle, simd);
    scanner = vector && simd == Simd.VECTOR ? VectorSupport.scanner(needle) : needle.onWords();
    awaitingVector = vector && simd == Simd.VECTOR_WHEN_WARM ? needle : null;
  }

  /** One that never changes. */
  public ScannerChoice(Scanner scanner) {
    this.scanner = scanner;
  }

  /** Whether the needle gets the Vector API, now or later. */
  public static boolean usesVectors(Needle needle, Simd simd) {
    return simd != Simd.WORDS && needle.suitsVectors() && VectorSupport.isPresent();
  }

  /** See {@link Scanner#find}. */
  public int find(byte[] bytes, int at, int to) {
    return next().find(bytes, at, to);
  }

  /** The scanner for one more row. */
  public Scanner next() {
    if (awaitingVector != null && ++scans >= SCANS_BETWEEN_CHECKS) {
      lookForVector();
    }
    return scanner;
  }

  private void lookForVector() {
    scans = 0;
    Needle needle = awaitingVector;
    Scanner measured = needle == null ? null : VectorSupport.measuredScanner(needle);
    if (measured != null) {
      scanner = measured;
      awaitingVector = null;
    }
  }
}
