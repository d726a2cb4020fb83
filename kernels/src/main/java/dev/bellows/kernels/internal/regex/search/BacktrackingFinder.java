package dev.bellows.kernels.internal.regex.search;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.regex.backtrack.Backtracker;
import dev.bellows.kernels.internal.regex.backtrack.InsidePairs;
import dev.bellows.kernels.internal.regex.backtrack.Programs;
import dev.bellows.kernels.internal.regex.prefilter.Prefilter;
import dev.bellows.kernels.internal.text.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * Starts the {@link Backtracker} at each position that the prefilter leaves.
 *
 * <p>A row gets a budget of steps that is linear in its length. If the direct program spends it,
 * the memoized one takes over. If that spends its budget too, the row is declined.
 */
public final class BacktrackingFinder extends Finder {
  private static final int FREE_STEPS = 2000;

  /**
   * A pattern with a back-reference has no memoized program, and Java would take at least as many
   * steps for it. So its one budget is this many times as large.
   */
  private static final int BUDGETS_FOR_BACK_REFERENCES = 256;

  private final Backtracker backtracker;
  private final Prefilter prefilter;
  private final Programs programs;
  private final Allowance scratch;
  private final boolean splitsPairs;
  private final boolean checksValidity;
  private final int freeSteps;
  private final int stepsPerByte;
  private int rowStart;

  /** Whether the row has surrogate pairs, and Java's search would start inside them. */
  private boolean searchesInside;

  /** Made when a row first needs it. */
  private @Nullable InsidePairs insidePairs;

  /** Finds the only places where a match can start. Null if the prefilter does that. */
  private final @Nullable Finder words;

  /** Whether {@link #words} stands at a word, and is not through the row. */
  private boolean hasWord;

  /**
   * @param firstWords see {@link ClassRuns#ofFirstWord}
   */
  public BacktrackingFinder(
      Programs programs, Prefilter prefilter, @Nullable ClassRuns firstWords, Allowance scratch) {
    this(programs, prefilter, firstWords, scratch, new Backtracker(programs, scratch));
  }

  private BacktrackingFinder(
      Programs programs,
      Prefilter prefilter,
      @Nullable ClassRuns firstWords,
      Allowance scratch,
      Backtracker backtracker) {
    super(backtracker.slots);
    words = firstWords == null ? null : firstWords.newFinder();
    this.backtracker = backtracker;
    this.prefilter = prefilter;
    this.programs = programs;
    this.scratch = scratch;
    splitsPairs = programs.pairRules().declinesRows() || programs.pairRules().searchesInside();
    // The search for supplementary characters turns invalid rows away as well.
    checksValidity = programs.needsValidRow() && !splitsPairs;
    int budgets = programs.hasBackReferences() ? BUDGETS_FOR_BACK_REFERENCES : 1;
    freeSteps = budgets * FREE_STEPS;
    stepsPerByte = budgets * (16 + Math.min(programs.size(), 256));
  }

  @Override
  public int first(byte[] bytes, int from, int to, boolean knownValid) {
    searchesInside = false;
    int content = splitsPairs ? Utf8.classify(bytes, from, to) : Utf8.ASCII;
    if (content > Utf8.BASIC) {
      if (content == Utf8.INVALID || programs.pairRules().declinesRows()) {
        return DECLINED;
      }
      searchesInside = true;
      hasWord = words != null && words.first(bytes, from, to) == FOUND;
      startRow(bytes, from, to);
      return searchInsideToo(bytes, from, to);
    }
    int start = prefilter.firstStart(bytes, from, to);
    int candidate = start == Prefilter.NONE ? start : prefilter.candidate(bytes, from, start, to);
    if (candidate != Prefilter.NONE && words != null) {
      hasWord = words.first(bytes, from, to) == FOUND;
      candidate = hasWord ? candidate : Prefilter.NONE;
    }
    if (candidate == Prefilter.NONE) {
      return NONE;
    } else if (!knownValid && checksValidity && Utf8.classify(bytes, from, to) == Utf8.INVALID) {
      return DECLINED;
    }
    startRow(bytes, from, to);
    return search(bytes, start, candidate, to);
  }

  private void startRow(byte[] bytes, int from, int to) {
    rowStart = from;
    backtracker.reset(bytes, from, to, budget(to));
    if (insidePairs != null) {
      insidePairs.reset();
    }
  }

  private long budget(int to) {
    return freeSteps + (long) stepsPerByte * (to - rowStart);
  }

  @Override
  public int next(byte[] bytes, int to) {
    int start = end(0);
    boolean empty = start == start(0);
    if (to - start < (empty ? 1 : prefilter.minBytes())) {
      return NONE;
    } else if (empty) {
      // Java moves on by one UTF-16 unit, which can be into the middle of a surrogate pair.
      int length =
          Utf8.isContinuation(bytes[start]) ? Utf8.HALF_PAIR : Utf8.lengthFromLead(bytes[start]);
      int inside = length == 2 * Utf8.HALF_PAIR ? attemptInside(bytes, start, to) : NONE;
      if (inside != NONE) {
        return inside;
      }
      start += length;
    }
    return searchesInside ? searchInsideToo(bytes, start, to) : searchFrom(bytes, start, to);
  }

  /** Searches over whole characters, and then inside each pair before the match that this finds. */
  private int searchInsideToo(byte[] bytes, int start, int to) {
    int found = searchFrom(bytes, start, to);
    int limit = found == FOUND ? start(0) : to;
    int pair = Utf8.nextPair(bytes, start, limit);
    for (; found != DECLINED && pair < limit; pair = Utf8.nextPair(bytes, pair + 1, limit)) {
      int inside = attemptInside(bytes, pair, to);
      if (inside != NONE) {
        return backtracker.takeBackSearch(limit - start) ? inside : DECLINED;
      }
    }
    return found;
  }

  private int attemptInside(byte[] bytes, int pair, int to) {
    if (insidePairs == null) {
      insidePairs = new InsidePairs(programs, scratch);
    }
    return outcome(insidePairs.attempt(bytes, rowStart, to, pair, budget(to), slots));
  }

  private int searchFrom(byte[] bytes, int start, int to) {
    int candidate = prefilter.candidate(bytes, rowStart, start, to);
    return candidate == Prefilter.NONE ? NONE : search(bytes, start, candidate, to);
  }

  private int search(byte[] bytes, int start, int candidate, int to) {
    int end;
    do {
      end =
          words == null
              ? backtracker.find(prefilter, start, candidate)
              : findAtWords(words, bytes, start, to);
    } while (end == Backtracker.GAVE_UP && backtracker.startMemoizing());
    return outcome(end);
  }

  /** It stays at a word that did not fail, so that the search can be repeated. */
  private int findAtWords(Finder starts, byte[] bytes, int start, int to) {
    for (; hasWord; hasWord = starts.next(bytes, to) == FOUND) {
      int end = starts.start(0) < start ? Backtracker.FAILED : backtracker.matchAt(starts.start(0));
      if (end != Backtracker.FAILED) {
        return end;
      }
    }
    return Backtracker.FAILED;
  }

  private static int outcome(int end) {
    return end >= 0 ? FOUND : end == Backtracker.FAILED ? NONE : DECLINED;
  }

  @Override
  public void shrink() {
    backtracker.shrink();
    if (insidePairs != null) {
      insidePairs.shrink();
    }
  }
}
