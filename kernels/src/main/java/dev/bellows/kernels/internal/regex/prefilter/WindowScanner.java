package dev.bellows.kernels.internal.regex.prefilter;

import dev.bellows.kernels.internal.scan.Scanner;

/**
 * Finds the next <em>window</em> of a row in which a match can start: {@link #find} gives its last
 * position, and no match starts before its first. It remembers the last window, so it belongs to
 * one thread.
 */
public abstract class WindowScanner extends Scanner {
  /** What the scanners of one pattern share. */
  public interface Source {
    WindowScanner newScanner();

    /** An estimate of the bytes that it comes to retain. */
    int weight();
  }

  private int scannedFrom;
  private int first;
  private int last = NONE;

  /** Remembers the window that a scan from {@code from} found, and returns its last position. */
  protected final int window(int from, int firstStart, int lastStart) {
    scannedFrom = from;
    first = firstStart;
    last = lastStart;
    return lastStart;
  }

  /** An engine may come back to an earlier window, of which nothing is known any more. */
  final int earliestStart(int start, int candidate) {
    return candidate == last && start >= scannedFrom ? Math.max(start, first) : start;
  }
}
