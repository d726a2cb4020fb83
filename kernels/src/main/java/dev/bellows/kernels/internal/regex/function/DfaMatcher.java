package dev.bellows.kernels.internal.regex.function;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.regex.backtrack.Backtracker;
import dev.bellows.kernels.internal.regex.backtrack.Programs;
import dev.bellows.kernels.internal.regex.dfa.Dfa;
import dev.bellows.kernels.internal.regex.meta.Fallback;
import dev.bellows.kernels.internal.regex.meta.Strategy.BatchMode;
import dev.bellows.kernels.internal.regex.meta.Strategy.ByDfa;
import dev.bellows.kernels.internal.regex.prefilter.Prefilter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Answers booleans with a prefilter and a DFA, and with the backtracker where the DFA gives up.
 *
 * <p>If the strategy allows it, the backtracker tries a row first once its code is generated. It
 * gets about one step for each byte, which is what the DFA would cost, and a row that needs more
 * goes to the DFA. If over an eighth of recent rows do, this worker stops trying.
 */
final class DfaMatcher extends RowMatcher {
  private static final int ROWS_PER_REVIEW = 256;
  private static final int MOST_OVERRUNS = ROWS_PER_REVIEW / 8;
  private static final int FREE_STEPS = 32;

  /** Finding a candidate and trying it takes about as long as the DFA does for this many bytes. */
  private static final int STEPS_PER_START = 8;

  private final Prefilter prefilter;
  private final Dfa dfa;
  private final Fallback fallbackSearch;
  private final boolean triesGeneratedCode;
  private final BatchMode batchMode;
  private final Allowance scratch;
  private @Nullable RowMatcher fallback;
  private @Nullable Backtracker generated;

  /** On other rows the DFA is done before the backtracker has checked that they are valid. */
  private boolean generatedNeedsAscii;

  private int rows;
  private int overruns;

  DfaMatcher(ByDfa strategy, Allowance scratch) {
    this.scratch = scratch;
    dfa = strategy.dfa();
    prefilter = strategy.prefilter();
    fallbackSearch = strategy.fallback();
    triesGeneratedCode = strategy.triesGeneratedCode();
    batchMode = strategy.batchMode();
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int start = prefilter.firstStart(bytes, from, to);
    int candidate = start == Prefilter.NONE ? start : prefilter.candidate(bytes, start, to);
    return candidate == Prefilter.NONE ? 0 : confirm(bytes, from, to, start, candidate);
  }

  private int confirm(byte[] bytes, int from, int to, int start, int candidate) {
    if (++rows == ROWS_PER_REVIEW) {
      review();
    }
    Backtracker quick = generated;
    if (quick != null && (!generatedNeedsAscii || isAscii(bytes, from, to))) {
      quick.reset(bytes, from, to, FREE_STEPS + (to - from));
      int end = quick.find(prefilter, start, candidate);
      if (end != Backtracker.GAVE_UP) {
        return end == Backtracker.FAILED ? 0 : 1;
      }
      overruns++;
    }
    int outcome = dfa.match(bytes, from, to, prefilter, start, candidate);
    return outcome == Dfa.GAVE_UP ? fallBack(bytes, from, to) : outcome;
  }

  private static boolean isAscii(byte[] bytes, int from, int to) {
    int at = from;
    for (; at < to - Long.BYTES; at += Long.BYTES) {
      if ((Words.get(bytes, at) & Words.TOP_BITS) != 0) {
        return false;
      }
    }
    return Words.firstMarked(Words.getPadded(bytes, at) & Words.TOP_BITS) >= to - at;
  }

  private void review() {
    rows = 0;
    if (overruns > MOST_OVERRUNS) {
      generated = null;
    } else if (generated != null) {
      overruns = 0;
    } else if (triesGeneratedCode) {
      Programs programs = fallbackSearch.get().programs();
      generatedNeedsAscii = programs.needsValidRow();
      programs.noteUses(ROWS_PER_REVIEW);
      if (programs.isGenerated()) {
        generated = new Backtracker(programs, scratch);
        generated.chargeFailedStarts(STEPS_PER_START);
      }
    }
  }

  private int fallBack(byte[] bytes, int from, int to) {
    if (fallback == null) {
      fallback = new FinderMatcher(fallbackSearch.get().newFinder(scratch));
    }
    return fallback.run(bytes, from, to);
  }

  @Override
  public void runBatch(byte[] bytes, int[] offsets, int count, byte[] outcomes) {
    switch (batchMode) {
      case ROW_BY_ROW -> super.runBatch(bytes, offsets, count, outcomes);
      case SWEEP -> sweep(bytes, offsets, count, outcomes);
      case INTERLEAVED -> interleave(bytes, offsets, count, outcomes);
    }
  }

  /** Scans all the rows as one. An engine then reads only the row that holds the candidate. */
  private void sweep(byte[] bytes, int[] offsets, int count, byte[] outcomes) {
    Arrays.fill(outcomes, 0, count, (byte) 0);
    for (int row = 0; row < count; row++) {
      int candidate = prefilter.candidate(bytes, offsets[row], offsets[count]);
      if (candidate == Prefilter.NONE) {
        return;
      }
      while (offsets[row + 1] <= candidate) {
        row++;
      }
      outcomes[row] =
          (byte) confirm(bytes, offsets[row], offsets[row + 1], offsets[row], candidate);
    }
  }

  private void interleave(byte[] bytes, int[] offsets, int count, byte[] outcomes) {
    int whole = count - count % Dfa.STREAMS;
    for (int row = 0; row < whole; row += Dfa.STREAMS) {
      dfa.matchInterleaved(bytes, offsets, row, outcomes);
    }
    for (int row = 0; row < count; row++) {
      if (row >= whole || outcomes[row] == Dfa.GAVE_UP) {
        outcomes[row] = (byte) run(bytes, offsets[row], offsets[row + 1]);
      }
    }
  }

  @Override
  public void shrink() {
    fallback = null;
    if (generated != null) {
      generated.shrink();
    }
  }
}
