package dev.bellows.agent.internal.runtime.site;

import java.util.concurrent.ThreadLocalRandom;

/** How long the sites of an expression wait before they try a memo again, after one has failed. */
public final class MemoBackoff {
  private static final int FIRST_ROWS = 1 << 14;
  private static final int LONGEST_ROWS = 1 << 20;
  private static final int GROWTH = 4;

  private volatile int meanRows;

  /** The wait is random, so that tasks shorter than its mean still try now and then. */
  long nextWait() {
    return ThreadLocalRandom.current().nextLong(2L * meanRows + 1);
  }

  void memoPaid() {
    if (meanRows != 0) {
      meanRows = 0;
    }
  }

  synchronized void hitsWereFew() {
    meanRows = Math.min(Math.max(FIRST_ROWS, GROWTH * meanRows), LONGEST_ROWS);
  }

  /** Hits took longer than the kernel, which is unlikely to change soon. */
  void hitsWereSlow() {
    meanRows = LONGEST_ROWS;
  }
}
