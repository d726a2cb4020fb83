package dev.bellows.agent.internal.runtime.counts;

import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.recording.Savings;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import java.util.List;
import java.util.OptionalDouble;

/**
 * What all sites of one expression have counted in this JVM. Only {@link JvmCounts} reads and adds
 * to it, under its lock.
 */
public final class ExpressionCounts {
  private static final int BYTES_BESIDE_THE_TEXTS = 400;

  private final KernelSpec<?> spec;
  private final String expression;
  private final Author author;
  private final Label label;
  private final boolean shadow;
  private final Counts lifetime;
  private Counts unreported;

  /**
   * @param expression its text, or for a list of conditions that of the subject
   */
  public ExpressionCounts(KernelSpec<?> spec, String expression, Author author, boolean shadow) {
    this.spec = spec;
    this.expression = expression;
    this.author = author;
    this.shadow = shadow;
    label = Label.of(spec, author.redaction());
    lifetime = newCounts();
    unreported = newCounts();
  }

  /** Counters for one of its sites. */
  public Counts newCounts() {
    return new Counts(
        spec instanceof ConditionsSpec list && list.stopsAtFirst() ? list.conditions().size() : 0);
  }

  /** About the bytes that it retains. */
  int weight() {
    return BYTES_BESIDE_THE_TEXTS + spec.weight() + expression.length();
  }

  void add(Counts increase) {
    lifetime.add(1, increase);
    unreported.add(1, increase);
  }

  List<Savings> takeUnreported() {
    List<Savings> savings = unreported();
    unreported = newCounts();
    return savings;
  }

  /** In shadow mode nothing is saved, and the figures say what the kernel would save. */
  List<Savings> unreported() {
    Counts rows = unreported;
    // Time is taken from recent rows where possible, so that warm-up ages out.
    Counts timed = rows.measuredRows > 0 ? rows : lifetime;
    Savings savings =
        new Savings(
            author.session(),
            label,
            expression,
            shadow,
            rows.kernelRows,
            rows.memoRows,
            rows.stockRows,
            rows.sampledRows,
            rows.sharedRows,
            rows.mismatches,
            shadow ? rows.sampledRows : rows.kernelRows + rows.memoRows,
            mean(lifetime.bytesSaved, lifetime.measuredRows),
            shadow ? mean(timed.nanosSaved, timed.measuredRows) : OptionalDouble.empty());
    return spec instanceof ConditionsSpec list
        ? ListCounts.perCall(list, author.redaction(), savings, rows)
        : List.of(savings);
  }

  private static OptionalDouble mean(long sum, long rows) {
    return rows == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) sum / rows);
  }
}
