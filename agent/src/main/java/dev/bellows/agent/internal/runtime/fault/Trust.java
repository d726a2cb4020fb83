package dev.bellows.agent.internal.runtime.fault;

import dev.bellows.agent.internal.recording.Label;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Whether a kernel may still answer in this JVM, and which stages have taken its word unchecked.
 *
 * <p>A wrong sample says that the rows between samples were probably wrong too. So if any JVM has
 * let a row go unchecked, the queries that may hold one fail. If none has, Spark takes over and
 * they go on.
 */
public final class Trust {
  /**
   * The queries of older stages have most likely ended. A task that still runs finds out by itself.
   */
  private static final int RECENT_STAGES = 128;

  final KernelName kernel;
  private final Retirements retirements;
  private final Deque<Exposure.Work> atRisk = new ArrayDeque<>(1);
  private boolean hasUncheckedRows;
  private volatile boolean retired;
  private volatile boolean spoiledRows;

  Trust(KernelName kernel, Retirements retirements) {
    this.kernel = kernel;
    this.retirements = retirements;
  }

  /** Every row asks, so that all threads stop at once. */
  public boolean isRetired() {
    return retired;
  }

  /**
   * A site is about to give its first answer that Spark's code has not seen.
   *
   * @param failsOnMismatch whether its query is to fail if the kernel proves wrong
   * @return false if the kernel has just been retired
   */
  public synchronized boolean goUnchecked(boolean failsOnMismatch) {
    if (retired) {
      return false;
    }
    hasUncheckedRows = true;
    Exposure.Work work = failsOnMismatch ? Exposure.Work.ofThisThread() : null;
    if (work != null && !atRisk.contains(work)) {
      if (atRisk.size() == RECENT_STAGES) {
        atRisk.removeFirst();
      }
      atRisk.add(work);
    }
    return true;
  }

  /**
   * The kernel threw, and so gave no wrong answer. Only the class is shown: a message may quote the
   * row.
   */
  public void threw(Label shown, int rowLength, Throwable thrown) {
    if (retire()) {
      retirements.report(shown, rowLength, thrown.getClass().getName());
    }
  }

  /** A sample in this JVM disagreed with Spark. */
  public void wasWrong(Label shown, int rowLength) {
    boolean first = retire();
    Exposure here = retireAsWrong();
    if (first) {
      retirements.report(shown, rowLength, Retirements.WRONG_ANSWER);
    }
    if (retirements.alarm.raise(here)) {
      spoiledRows = true;
      retirements.warnOfUncheckedRows(shown);
    }
  }

  /** The kernel has proved wrong, here or in another JVM. */
  public synchronized Exposure retireAsWrong() {
    retire();
    if (hasUncheckedRows) {
      spoiledRows = true;
    }
    return new Exposure(kernel, hasUncheckedRows, List.copyOf(atRisk));
  }

  /** Ends this thread's query, if the kernel was wrong after rows had gone unchecked. */
  public void failIfRowsAreSpoiled() {
    if (spoiledRows) {
      Exposure.Work work = Exposure.Work.ofThisThread();
      if (work != null) {
        boolean unused = retirements.alarm.raise(new Exposure(kernel, true, List.of(work)));
      }
      throw new WrongKernelError(kernel.failure());
    }
  }

  synchronized void forgetWork() {
    atRisk.clear();
  }

  /** Returns false if it was retired before. */
  private synchronized boolean retire() {
    retired = true;
    return retirements.retired.add(this);
  }
}
