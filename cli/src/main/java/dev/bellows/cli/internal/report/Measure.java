package dev.bellows.cli.internal.report;

import dev.bellows.jfr.internal.totals.Totals;
import dev.bellows.text.internal.Figures;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/** What the charts plot. */
record Measure(String name, ToLongFunction<Totals> value, LongFunction<String> spelling) {
  /** Time saved for a shadow run, and otherwise bytes saved, or rows if no row was sampled. */
  static Measure bestFor(Totals total) {
    if (total.nanos().known() && total.answeredRows() == 0) {
      return new Measure("Time saved", counts -> counts.nanos().sum(), Figures::nanos);
    }
    return total.bytes().known()
        ? new Measure("Allocation saved", counts -> counts.bytes().sum(), Figures::bytes)
        : new Measure("Rows answered", counts -> counts.answeredRows(), Figures::count);
  }

  long of(Totals counts) {
    return value.applyAsLong(counts);
  }

  String spell(long amount) {
    return spelling.apply(amount);
  }
}
