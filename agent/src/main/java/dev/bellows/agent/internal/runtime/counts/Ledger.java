package dev.bellows.agent.internal.runtime.counts;

import dev.bellows.agent.internal.memory.MemoryPart;
import dev.bellows.agent.internal.recording.Events;
import dev.bellows.jfr.internal.totals.Tally;
import dev.bellows.jfr.internal.totals.Totals;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gathers the counts of all sites in a JVM, so that each row is in its metrics, in its Savings
 * events and in {@code bellows()} exactly once.
 *
 * <p>A site may be used after its task has ended. So its counts are read for as long as it is
 * reachable, and once more after that.
 */
public final class Ledger {
  private static final int BYTES_BESIDE_THE_TEXTS = 400;

  private record Unreported(ShownCall call, boolean shadow) {}

  private final Events events;
  private final Set<Counts> sites = new HashSet<>();
  private final Tally<Unreported> unreported;

  /** On the driver the application's lines, and on an executor what has not been sent there. */
  private final Tally<Line> table;

  private Totals total = Totals.NONE;

  public Ledger(Events events, long memoryBytes) {
    this.events = events;
    unreported =
        new Tally<>(
            MemoryPart.COUNTS.of(memoryBytes),
            key ->
                BYTES_BESIDE_THE_TEXTS
                    + key.call.label().pattern().length()
                    + key.call.text().length(),
            this::emit);
    table =
        new Tally<>(
            MemoryPart.TABLE.of(memoryBytes),
            Line::weight,
            (line, totals) -> add(Line.OTHERS, totals));
  }

  public synchronized void follow(Counts site) {
    sites.add(site);
  }

  /** The site is unreachable. */
  public synchronized void forget(Counts site) {
    sites.remove(site);
    gather(site);
  }

  /** Gives calls their lines, whether or not rows follow. */
  public synchronized void note(List<ShownCall> calls, String route, String reason) {
    calls.forEach(call -> add(new Line(call.session(), route, call.text(), reason), Totals.NONE));
  }

  public synchronized void add(Line line, Totals totals) {
    table.add(line, totals);
  }

  /** What this JVM has done since it started. */
  public synchronized Totals total() {
    sites.forEach(this::gather);
    return total;
  }

  /** How many of the sites that are still reachable have had a row answered by their kernel. */
  public synchronized long sitesWithKernelRows() {
    return sites.stream().filter(site -> site.get(Counts.KERNEL) > 0).count();
  }

  /** Emits a Savings event for each expression that has evaluated a row since its last. */
  public synchronized void report() {
    sites.forEach(this::gather);
    unreported.take().forEach(this::emit);
  }

  /** The lines as of the last {@link #report}, the oldest first. */
  public synchronized Map<Line, Totals> readTable() {
    return table.read();
  }

  /** The same, after which the table starts afresh. */
  public synchronized Map<Line, Totals> takeTable() {
    return table.take();
  }

  private void gather(Counts site) {
    site.takeIncrease(
        (call, more) -> {
          total = total.plus(more);
          unreported.add(new Unreported(call, site.isShadow()), more);
        });
  }

  private void emit(Unreported key, Totals totals) {
    ShownCall call = key.call;
    events.savings(call.label(), call.text(), totals);
    add(new Line(call.session(), key.shadow ? Line.SHADOW : Line.KERNEL, call.text(), ""), totals);
  }
}
