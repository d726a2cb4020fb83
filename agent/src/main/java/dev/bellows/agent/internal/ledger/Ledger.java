package dev.bellows.agent.internal.ledger;

import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.recording.Savings;
import java.util.OptionalDouble;

/** What all sites of one expression have counted in this JVM. {@link Books} guards it. */
public final class Ledger {
  private static final int BYTES_BESIDE_THE_TEXTS = 400;

  private final Label label;
  private final String expression;
  private final boolean shadow;
  private final Counts lifetime = new Counts();
  private Counts unreported = new Counts();

  public Ledger(Label label, String expression, boolean shadow) {
    this.label = label;
    this.expression = expression;
    this.shadow = shadow;
  }

  /** About the bytes that it retains. */
  int weight() {
    return BYTES_BESIDE_THE_TEXTS + label.pattern().length() + expression.length();
  }

  void post(Counts news) {
    lifetime.add(1, news);
    unreported.add(1, news);
  }

  Savings takeUnreported() {
    Savings savings = unreported();
    unreported = new Counts();
    return savings;
  }

  /** In shadow mode nothing is saved, and the figures say what the kernel would save. */
  Savings unreported() {
    Counts rows = unreported;
    // Time is taken from recent rows where possible, so that warm-up ages out.
    Counts timed = rows.measuredRows > 0 ? rows : lifetime;
    return new Savings(
        label,
        expression,
        rows.kernelRows,
        rows.memoRows,
        rows.stockRows,
        rows.sampledRows,
        rows.mismatches,
        shadow ? rows.sampledRows : rows.kernelRows + rows.memoRows,
        mean(lifetime.bytesSaved, lifetime.measuredRows),
        shadow ? mean(timed.nanosSaved, timed.measuredRows) : OptionalDouble.empty());
  }

  private static OptionalDouble mean(long sum, long rows) {
    return rows == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) sum / rows);
  }
}
