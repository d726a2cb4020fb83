package dev.bellows.kernels.internal.regex.set;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.regex.function.RowMatcher;
import dev.bellows.kernels.internal.regex.set.ConditionSet.Clause;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One thread's use of a {@link ConditionSet}. If it stops at the first true condition, {@link #run}
 * gives that one's index, or the number of conditions if there is none. Otherwise it gives how many
 * are true, and {@link #trueCondition} says which.
 */
public final class ConditionWorker extends Worker {
  private static final int MOST_EARLY_STOPS = 16;

  private final ConditionSet set;
  private final Allowance scratch;
  private final boolean stopsAtFirst;
  private final long[] marks;
  private final @Nullable RowMatcher[] matchers;
  private final int[] trueConditions;
  private boolean scanned;

  /**
   * Rises with each row that a leading clause decides, and falls with any other. While it is high,
   * those clauses are run before the pass, which such a row then does without.
   */
  private int earlyStops;

  ConditionWorker(ConditionSet set, boolean stopsAtFirst, Allowance scratch) {
    this.set = set;
    this.stopsAtFirst = stopsAtFirst;
    this.scratch = scratch;
    marks = new long[set.marksAtStart.length];
    matchers = new RowMatcher[set.patternCount()];
    trueConditions = new int[stopsAtFirst ? 0 : set.conditions];
  }

  /** The index of the last row's {@code n}th true condition. */
  public int trueCondition(int n) {
    return trueConditions[n];
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    if (set.lowers && !AsciiLowering.suffices(bytes, from, to)) {
      return DECLINED;
    }
    if (earlyStops < MOST_EARLY_STOPS / 2) {
      return scanAndRun(bytes, from, to);
    }
    scanned = false;
    for (Clause clause : set.leading) {
      int outcome = clause.check().run(this, bytes, from, to);
      if (outcome != 0) {
        return outcome == DECLINED ? DECLINED : stopAt(clause.condition(), true);
      }
    }
    return scanAndRun(bytes, from, to);
  }

  private int stopAt(int index, boolean early) {
    earlyStops = Math.max(0, Math.min(MOST_EARLY_STOPS, earlyStops + (early ? 1 : -1)));
    return index;
  }

  private boolean isLeading(Clause clause) {
    return set.leading.length > 0
        && clause.firstMark() <= set.leading[set.leading.length - 1].firstMark();
  }

  private int scanAndRun(byte[] bytes, int from, int to) {
    scanned = true;
    for (int word = 0; word < marks.length; word++) {
      marks[word] = set.marksAtStart[word];
    }
    set.scan(bytes, from, to, marks);

    int count = 0;
    int lastTrue = -1;
    int lastRun = -1;
    for (int word = 0; word < marks.length; word++) {
      for (long left = marks[word]; left != 0; left &= left - 1) {
        Clause clause = set.clauseOfMark[word * Long.SIZE + Long.numberOfTrailingZeros(left)];
        if (clause.firstMark() == lastRun || clause.condition() == lastTrue) {
          continue;
        }
        lastRun = clause.firstMark();
        int outcome = clause.check().run(this, bytes, from, to);
        if (outcome == DECLINED) {
          return DECLINED;
        } else if (outcome == 1 && stopsAtFirst) {
          return stopAt(clause.condition(), isLeading(clause));
        } else if (outcome == 1) {
          lastTrue = clause.condition();
          trueConditions[count++] = lastTrue;
        }
      }
    }
    return stopsAtFirst ? stopAt(set.conditions, false) : count;
  }

  @Override
  public void shrink() {
    Arrays.fill(matchers, null);
  }

  /** False if the row lacks the literals that a check needs. */
  boolean mayPass(int mark) {
    return !scanned || mark == Check.UNFILTERED || (marks[mark >>> 6] & (1L << mark)) != 0;
  }

  RowMatcher matcher(int pattern) {
    RowMatcher matcher = matchers[pattern];
    if (matcher == null) {
      matcher = set.kernel(pattern).newWorker(scratch);
      matchers[pattern] = matcher;
    }
    return matcher;
  }
}
