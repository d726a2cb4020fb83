package dev.bellows.cli.internal.report;

import dev.bellows.jfr.internal.report.RecordedCounts;
import dev.bellows.text.internal.Figures;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/** What the charts plot. */
record Measure(String name, ToLongFunction<RecordedCounts> value, LongFunction<String> spelling) {
  /** Time saved for a shadow run, and otherwise bytes saved, or rows if no row was sampled. */
  static Measure bestFor(RecordedCounts total) {
    if (total.nanos().known() && total.rows().accelerated() == 0) {
      return new Measure("Time saved", counts -> counts.nanos().sum(), Figures::nanos);
    }
    return total.bytes().known()
        ? new Measure("Allocation saved", counts -> counts.bytes().sum(), Figures::bytes)
        : new Measure("Rows answered", counts -> counts.rows().accelerated(), Figures::count);
  }

  long of(RecordedCounts counts) {
    return value.applyAsLong(counts);
  }

  String spell(long amount) {
    return spelling.apply(amount);
  }
}
