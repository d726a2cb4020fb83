package dev.bellows.agent.internal.runtime.site;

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

  private final KernelName kernel;
  private final Retirements retirements;
  private final Alarm alarm;
  private final Deque<Alarm.Work> atRisk = new ArrayDeque<>(1);
  private boolean hasUncheckedRows;
  private volatile boolean retired;
  private volatile boolean spoiledRows;

  Trust(KernelName kernel, Retirements retirements, Alarm alarm) {
    this.kernel = kernel;
    this.retirements = retirements;
    this.alarm = alarm;
  }

  /** Every row asks, so that all threads stop at once. */
  boolean isRetired() {
    return retired;
  }

  /** Whether rows are to go to Spark, for this kernel's fault or for those of many others. */
  boolean isLost() {
    return retired || retirements.areTooMany();
  }

  /**
   * A site is about to give its first answer that Spark's code has not seen.
   *
   * @param fails whether its query is to fail if the kernel proves wrong
   * @return false if the kernel has just been retired
   */
  synchronized boolean goUnchecked(boolean fails) {
    if (retired) {
      return false;
    }
    hasUncheckedRows = true;
    Alarm.Work work = fails ? alarm.currentWork() : null;
    if (work != null && !atRisk.contains(work)) {
      if (atRisk.size() == RECENT_STAGES) {
        atRisk.removeFirst();
      }
      atRisk.add(work);
    }
    return true;
  }

  /** The kernel threw, and so gave no wrong answer. */
  void threw(Label shown, int rowLength, Throwable thrown) {
    if (retire()) {
      retirements.report(shown, rowLength, thrown.getClass().getName());
    }
  }

  /** A sample in this JVM disagreed with Spark. */
  void wasWrong(Label shown, int rowLength) {
    boolean first = retire();
    Alarm.Exposure here = condemn();
    if (first) {
      retirements.report(shown, rowLength, Retirements.WRONG_ANSWER);
    }
    if (alarm.raise(kernel, here)) {
      spoiledRows = true;
      retirements.warnOfUncheckedRows(shown);
    }
  }

  /** The kernel has proved wrong, here or in another JVM. */
  public synchronized Alarm.Exposure condemn() {
    retire();
    if (hasUncheckedRows) {
      spoiledRows = true;
    }
    return new Alarm.Exposure(hasUncheckedRows, List.copyOf(atRisk));
  }

  /** Ends this thread's query, if the kernel was wrong after rows had gone unchecked. */
  void failIfRowsAreSpoiled() {
    if (spoiledRows) {
      Alarm.Work work = alarm.currentWork();
      if (work != null) {
        boolean unused = alarm.raise(kernel, new Alarm.Exposure(true, List.of(work)));
      }
      throw new WrongKernelError(kernel.failure());
    }
  }

  /** Returns false if it was retired before. */
  private synchronized boolean retire() {
    retired = true;
    return retirements.keep(this);
  }
}
