package dev.bellows.agent.internal.table;

import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.recording.Savings;
import dev.bellows.agent.internal.table.LineKey.Kind;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Adds up events by expression. On the driver it holds the application's totals, and on an executor
 * what has not been sent there yet.
 *
 * <p>When its budget is spent, the key that has rested the longest joins {@link LineKey#FORGOTTEN},
 * so sums over all lines stay exact.
 */
public final class Tally implements Events {
  private final long mostBytes;
  private final Map<LineKey, Totals> figures = new LinkedHashMap<>();
  private Totals forgotten = Totals.NONE;
  private boolean hasForgotten;
  private long bytes;

  public Tally(long mostBytes) {
    this.mostBytes = mostBytes;
  }

  /** A query that is about to run has a guard for this expression. */
  public void admitted(String session, Label label, String expression) {
    add(LineKey.of(Kind.ADMITTED, session, label, expression, ""), Totals.NONE);
  }

  /** A query that is about to run has none. */
  public void leftToSpark(String session, Label label, String expression, String reason) {
    add(LineKey.of(Kind.LEFT_TO_SPARK, session, label, expression, reason), Totals.NONE);
  }

  @Override
  public void savings(Savings savings) {
    Kind kind = savings.shadow() ? Kind.COUNTED_IN_SHADOW : Kind.COUNTED;
    add(
        LineKey.of(kind, savings.session(), savings.label(), savings.expression(), ""),
        Totals.of(savings));
  }

  @Override
  public void reroute(Label label, String fromRoute, String toRoute, String reason) {
    if (toRoute.equals("stock")) {
      add(LineKey.of(Kind.REROUTED, "", label, "", reason), Totals.NONE);
    }
  }

  synchronized void add(LineKey key, Totals more) {
    if (key.equals(LineKey.FORGOTTEN)) {
      forget(more);
      return;
    }
    Totals before = figures.remove(key);
    figures.put(key, before == null ? more : before.plus(more));
    bytes += before == null ? key.weight() : 0;
    for (var oldest = figures.entrySet().iterator(); bytes > mostBytes; oldest.remove()) {
      Map.Entry<LineKey, Totals> entry = oldest.next();
      bytes -= entry.getKey().weight();
      forget(entry.getValue());
    }
  }

  /** The oldest comes first. */
  synchronized Map<LineKey, Totals> read() {
    Map<LineKey, Totals> all = new LinkedHashMap<>(figures);
    if (hasForgotten) {
      all.put(LineKey.FORGOTTEN, forgotten);
    }
    return all;
  }

  /** Reads it, and starts afresh. */
  synchronized Map<LineKey, Totals> take() {
    Map<LineKey, Totals> all = read();
    figures.clear();
    forgotten = Totals.NONE;
    hasForgotten = false;
    bytes = 0;
    return all;
  }

  private void forget(Totals totals) {
    forgotten = forgotten.plus(totals);
    hasForgotten = true;
  }
}
