package dev.bellows.kernels.internal.regex.backtrack;

import java.util.Arrays;

/**
 * Remembers how far each greedy run inside a loop has given back in vain.
 *
 * <p>An unbounded run ends at the same place wherever among its characters it starts, and tries the
 * rest of the pattern from there backwards. So when {@code (\w+ ?)+s} starts another iteration
 * inside a word, it need not try the positions again that the last one gave up.
 */
final class FailedRuns {
  private static final int NONE = -1;

  /** For each run, a position from which to the end of its characters the rest has failed. */
  private final int[] failedFrom;

  FailedRuns(int runs) {
    failedFrom = new int[runs];
  }

  void reset() {
    Arrays.fill(failedFrom, NONE);
  }

  void note(int run, int at) {
    failedFrom[run] = at;
  }

  /** The position from which a run over these bytes should start to give back. */
  int lastUntried(int run, int start, int end) {
    int failed = failedFrom[run];
    return failed >= start && failed <= end ? failed - 1 : end;
  }
}
