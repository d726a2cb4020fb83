package dev.bellows.agent.internal.runtime.counts;

import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.recording.Savings;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Gathers the counts of all sites, so that each row is reported exactly once.
 *
 * <p>Nothing tells a site that its last row has passed. So its counts are read for as long as it is
 * reachable, and once more after that.
 */
public final class JvmCounts {
  /**
   * What this JVM has done since it started.
   *
   * @param bytesSaved an upper estimate, over the expressions whose savings are known
   * @param nanosSaved measured in shadow mode only
   * @param refusals verdicts other than Compatible
   */
  public record Snapshot(
      long kernelRows,
      long memoRows,
      long stockRows,
      long sampledRows,
      long bytesSaved,
      long nanosSaved,
      long mismatches,
      long refusals) {
    Snapshot plus(Savings more) {
      return new Snapshot(
          kernelRows + more.kernelRows(),
          memoRows + more.memoRows(),
          stockRows + more.stockRows(),
          sampledRows + more.sampledRows(),
          bytesSaved + more.bytes(),
          nanosSaved + more.nanos(),
          mismatches + more.mismatches(),
          refusals);
    }

    Snapshot plusARefusal() {
      return new Snapshot(
          kernelRows,
          memoRows,
          stockRows,
          sampledRows,
          bytesSaved,
          nanosSaved,
          mismatches,
          refusals + 1);
    }
  }

  private final Events events;
  private final long maxUnreportedBytes;
  private final Set<SiteCounts> sites = new HashSet<>();
  private final Set<ExpressionCounts> unreported = new LinkedHashSet<>();
  private Snapshot reported = new Snapshot(0, 0, 0, 0, 0, 0, 0, 0);
  private long unreportedBytes;

  /**
   * @param maxUnreportedBytes the memory that expressions may hold until they are reported
   */
  public JvmCounts(Events events, long maxUnreportedBytes) {
    this.events = events;
    this.maxUnreportedBytes = maxUnreportedBytes;
  }

  /**
   * Follows the counts that a new site writes.
   *
   * @return what to run once the site is unreachable
   */
  public synchronized Runnable follow(Counts counts, ExpressionCounts expression) {
    SiteCounts site = new SiteCounts(counts, expression.newCounts(), expression);
    sites.add(site);
    return () -> gatherLast(site);
  }

  public synchronized void countRefusal() {
    reported = reported.plusARefusal();
  }

  public synchronized Snapshot snapshot() {
    sites.forEach(this::gather);
    // Savings are worked out as their event will have them, so that the two agree.
    Snapshot all = reported;
    for (ExpressionCounts expression : unreported) {
      for (Savings savings : expression.unreported()) {
        all = all.plus(savings);
      }
    }
    return all;
  }

  /** How many of the sites that are still reachable have had a row answered by their kernel. */
  public synchronized long sitesWithKernelRows() {
    return sites.stream().filter(site -> site.live.kernelRows > 0).count();
  }

  /** Emits a Savings event for each expression that has evaluated a row since its last. */
  public synchronized void report() {
    sites.forEach(this::gather);
    emit();
  }

  private synchronized void gatherLast(SiteCounts site) {
    sites.remove(site);
    gather(site);
  }

  private void gather(SiteCounts site) {
    if (!site.live.hasGrownFrom(site.gathered)) {
      return;
    }
    Counts increase = site.expression.newCounts().add(1, site.live).add(-1, site.gathered);
    site.gathered.add(1, increase);
    site.expression.add(increase);
    unreportedBytes += unreported.add(site.expression) ? site.expression.weight() : 0;
    if (unreportedBytes > maxUnreportedBytes) {
      emit();
    }
  }

  private void emit() {
    for (ExpressionCounts expression : unreported) {
      for (Savings savings : expression.takeUnreported()) {
        reported = reported.plus(savings);
        events.savings(savings);
      }
    }
    unreported.clear();
    unreportedBytes = 0;
  }

  /** The counts that a site writes, and how much of them has been gathered. */
  private static final class SiteCounts {
    final Counts live;
    final Counts gathered;
    final ExpressionCounts expression;

    SiteCounts(Counts live, Counts gathered, ExpressionCounts expression) {
      this.live = live;
      this.gathered = gathered;
      this.expression = expression;
    }
  }
}
