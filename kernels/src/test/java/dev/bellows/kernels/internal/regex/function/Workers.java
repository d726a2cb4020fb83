package dev.bellows.kernels.internal.regex.function;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.regex.meta.Strategy;
import dev.bellows.kernels.internal.regex.meta.Strategy.Search;
import dev.bellows.kernels.internal.shape.Slicer;

/** Makes workers from a strategy that a test holds, so that it can watch the strategy change. */
public final class Workers {
  private Workers() {}

  public static RowMatcher rlike(Strategy strategy) {
    return RowMatcher.of(strategy, Allowance.UNLIMITED);
  }

  /** {@code regexp_extract} of group 0. */
  public static Slicer extract(Search search) {
    return new Extractor(search.newFinder(Allowance.UNLIMITED), Allowance.UNLIMITED, 0, false);
  }

  /** {@code regexp_extract_all} of group 0. */
  public static Slicer extractAll(Search search) {
    return new Extractor(search.newFinder(Allowance.UNLIMITED), Allowance.UNLIMITED, 0, true);
  }
}
