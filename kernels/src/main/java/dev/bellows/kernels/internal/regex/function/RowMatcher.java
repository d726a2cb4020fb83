package dev.bellows.kernels.internal.regex.function;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.meta.Strategy;
import dev.bellows.kernels.internal.regex.meta.Strategy.ByDfa;
import dev.bellows.kernels.internal.regex.meta.Strategy.Search;

/** Says whether a row has a match: {@link #run} gives 1, 0 or {@link #DECLINED}. */
public abstract class RowMatcher extends Worker {
  static RowMatcher of(Strategy strategy, Allowance scratch) {
    return strategy instanceof ByDfa dfa
        ? new DfaMatcher(dfa, scratch)
        : new FinderMatcher(((Search) strategy).newFinder(scratch));
  }

  /**
   * Evaluates rows that lie one after another: row {@code i} is {@code bytes[offsets[i], offsets[i
   * + 1])}, and its outcome goes to {@code outcomes[i]}.
   */
  public void runBatch(byte[] bytes, int[] offsets, int rows, byte[] outcomes) {
    for (int row = 0; row < rows; row++) {
      outcomes[row] = (byte) run(bytes, offsets[row], offsets[row + 1]);
    }
  }
}
