package dev.bellows.kernels.internal.regex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/**
 * Counts what a {@link Differential} compared and what it had to skip. Code that refused every
 * pattern or declined every row would never differ from Java, so tests put floors under the counts.
 */
final class Coverage {
  /** A function or an engine. A kernel's row counts for both. */
  enum Subject {
    RLIKE,
    RLIKE_BATCH,
    EXTRACT,
    EXTRACT_ALL,
    INSTR,
    SPLIT,
    REPLACE,
    DFA,
    BACKTRACKER,
    CLASS_RUNS,
    MEMOIZED_PROGRAM,
    GENERATED_PROGRAM;

    static final Set<Subject> ALL = EnumSet.allOf(Subject.class);

    /** What runs on every pattern. Which engine a kernel gets depends on the pattern. */
    static final Set<Subject> FOR_ANY_PATTERN =
        EnumSet.complementOf(EnumSet.of(DFA, BACKTRACKER, CLASS_RUNS));

    static Subject ofEngine(String name) {
      return switch (name) {
        case "dfa" -> DFA;
        case "backtracker" -> BACKTRACKER;
        case "class runs" -> CLASS_RUNS;
        default -> throw new IllegalArgumentException(name);
      };
    }
  }

  /** The rows of one subject, by what became of them. */
  static final class RowCounts {
    long answered;

    /** The kernel declined them, or the engine gave up. */
    long declined;

    /** The oracle refused their pattern. */
    long refused;

    @Override
    public String toString() {
      return "%d answered, %d declined, %d refused".formatted(answered, declined, refused);
    }
  }

  private final Map<Subject, RowCounts> counts = new EnumMap<>(Subject.class);

  RowCounts of(Subject subject) {
    return counts.computeIfAbsent(subject, unseen -> new RowCounts());
  }

  /** Each subject had rows, and answered at least this share of them, refused ones included. */
  void assertAnswered(double share, Collection<Subject> subjects) {
    for (Subject subject : subjects) {
      RowCounts rows = of(subject);
      assertThat((double) rows.answered)
          .as("%s: %s", subject, rows)
          .isPositive()
          .isGreaterThanOrEqualTo(share * (rows.answered + rows.declined + rows.refused));
    }
  }
}
