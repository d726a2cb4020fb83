package dev.bellows.kernels.internal.regex.meta;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.regex.backtrack.Programs;
import dev.bellows.kernels.internal.regex.dfa.Dfa;
import dev.bellows.kernels.internal.regex.prefilter.Prefilter;
import dev.bellows.kernels.internal.regex.search.BacktrackingFinder;
import dev.bellows.kernels.internal.regex.search.ClassRuns;
import dev.bellows.kernels.internal.regex.search.Finder;
import org.jspecify.annotations.Nullable;

/** How a pattern runs: what {@link EngineChooser} chose for it, compiled. Threads share it. */
public sealed interface Strategy {
  /** The engine's name in events and reports. */
  String engineName();

  /** The prefilter's name in events and reports. */
  String prefilterName();

  /** One sentence for the user that says why this engine was chosen. */
  String why();

  /** An estimate of the heap that it retains once it is in use. */
  int weight();

  /** A strategy that finds where matches start and end. */
  sealed interface Search extends Strategy {
    Finder newFinder(Allowance scratch);

    /** The number under which a finder reports group 0 or a wanted group. */
    int span(int group);
  }

  /**
   * Answers booleans with a DFA.
   *
   * @param fallback takes the rows on which the DFA gives up
   * @param triesGeneratedCode whether the backtracker gets the first try at a row once it is hot
   */
  record ByDfa(
      Dfa dfa,
      Prefilter prefilter,
      Fallback fallback,
      boolean triesGeneratedCode,
      BatchMode batchMode,
      int weight,
      String why)
      implements Strategy {
    @Override
    public String engineName() {
      return "dfa";
    }

    @Override
    public String prefilterName() {
      return prefilter.name();
    }
  }

  /** How a DFA takes a batch of rows. */
  enum BatchMode {
    ROW_BY_ROW,
    /** The prefilter scans all the rows as one, and the DFA reads those with a candidate. */
    SWEEP,
    /** The DFA walks several rows at once, so that their table look-ups overlap. */
    INTERLEAVED
  }

  /**
   * Runs the backtracker from each position that the prefilter leaves.
   *
   * @param firstWords if not null, only from the start of each of these
   */
  record ByBacktracker(
      Programs programs, Prefilter prefilter, @Nullable ClassRuns firstWords, String why)
      implements Search {
    @Override
    public String engineName() {
      return "backtracker";
    }

    @Override
    public String prefilterName() {
      return firstWords == null ? prefilter.name() : "word starts";
    }

    @Override
    public int weight() {
      return programs.weight()
          + prefilter.weight()
          + (firstWords == null ? 0 : firstWords.weight());
    }

    @Override
    public Finder newFinder(Allowance scratch) {
      return new BacktrackingFinder(programs, prefilter.forOneThread(), firstWords, scratch);
    }

    @Override
    public int span(int group) {
      return programs.span(group);
    }
  }

  /** Reads the matches of a single class from a bit mask of the row. */
  record ByClassRuns(ClassRuns runs, String why) implements Search {
    @Override
    public String engineName() {
      return "class runs";
    }

    @Override
    public String prefilterName() {
      return "none";
    }

    @Override
    public int weight() {
      return runs.weight();
    }

    @Override
    public Finder newFinder(Allowance scratch) {
      return runs.newFinder();
    }

    /** The only group that can be wanted here is the whole match. */
    @Override
    public int span(int group) {
      return 0;
    }
  }
}
