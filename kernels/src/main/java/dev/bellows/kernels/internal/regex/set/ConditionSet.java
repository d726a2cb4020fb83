package dev.bellows.kernels.internal.regex.set;

import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.analyzer.internal.regex.tree.Shapes;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.function.RegexKernels;
import dev.bellows.kernels.internal.regex.function.RowMatcher;
import dev.bellows.kernels.internal.scan.LiteralScanner;
import dev.bellows.kernels.internal.scan.LiteralScanner.Literal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Conditions, compiled for one pass in the manner of RE2's {@code FilteredRE2}. Threads share it.
 *
 * <p>Each condition is cut into <em>clauses</em> at its outermost ORs. Each check in a clause has a
 * <em>mark</em>, numbered in order, which the scan sets if the row has a literal that the check
 * needs. Only a clause with a mark is run. One that can be true without any literal has its first
 * mark set from the start.
 */
final class ConditionSet {
  /**
   * One clause, and the condition that is true if it is.
   *
   * @param firstMark rises from one clause to the next
   */
  record Clause(Check check, int condition, int firstMark) {}

  /**
   * Where in a row the literals can stand.
   *
   * @param head how many of its first bytes, or {@link Integer#MAX_VALUE} for all
   * @param tail how many of its last bytes
   */
  record Reach(int head, int tail) {}

  // Costs, where comparing a row's first or last bytes with a text is 1.
  private static final int SEARCH_COST = 10;
  private static final int PASS_COST = 40;

  final int conditions;
  final Clause[] clauseOfMark;
  final long[] marksAtStart;

  /** The first clauses, as many as cost less to run than the pass does. */
  final Clause[] leading;

  /** Whether some check asks about {@code lower(subject)}. */
  final boolean lowers;

  private final LiteralScanner[] scanners;
  private final Reach reach;
  private final List<Regex> patterns;
  private final AtomicReferenceArray<@Nullable Kernel<RowMatcher>> kernels;
  private final Simd simd;

  ConditionSet(
      int conditions,
      List<Clause> clauseOfMark,
      List<Literal> literals,
      Reach reach,
      List<Regex> patterns,
      boolean lowers,
      Simd simd) {
    this.conditions = conditions;
    this.clauseOfMark = clauseOfMark.toArray(Clause[]::new);
    this.reach = reach;
    this.patterns = patterns;
    this.lowers = lowers;
    this.simd = simd;
    kernels = new AtomicReferenceArray<>(patterns.size());
    // A short literal would narrow the grams of all the others.
    scanners =
        literals.stream()
            .collect(
                Collectors.partitioningBy(
                    literal -> literal.bytes().length < LiteralScanner.ASCII_GRAM))
            .values()
            .stream()
            .filter(part -> !part.isEmpty())
            .map(LiteralScanner::new)
            .toArray(LiteralScanner[]::new);
    leading = leading(clauseOfMark);
    marksAtStart = new long[clauseOfMark.size() / Long.SIZE + 1];
    for (int mark = 0; mark < clauseOfMark.size(); mark++) {
      boolean first = this.clauseOfMark[mark].firstMark() == mark;
      if (first && this.clauseOfMark[mark].check().canBeWithoutLiterals(true)) {
        marksAtStart[mark >>> 6] |= 1L << mark;
      }
    }
  }

  private static Clause[] leading(List<Clause> clauseOfMark) {
    List<Clause> clauses = new ArrayList<>();
    int cost = 0;
    for (Clause clause : clauseOfMark) {
      Check check =
          clause.check() instanceof Check.Inverse inverse ? inverse.check() : clause.check();
      boolean compares =
          check instanceof Check.ByText text && text.place() != Condition.Place.ANYWHERE;
      cost += compares ? 1 : SEARCH_COST;
      if (cost > PASS_COST) {
        break;
      } else if (!clauses.contains(clause)) {
        clauses.add(clause);
      }
    }
    return clauses.toArray(Clause[]::new);
  }

  /** Sets the marks of the literals that the row holds. */
  void scan(byte[] bytes, int from, int to, long[] marks) {
    boolean whole = (long) reach.head() + reach.tail() >= to - from;
    for (LiteralScanner scanner : scanners) {
      scanner.scan(bytes, from, whole ? to : from + reach.head(), marks);
      if (!whole) {
        scanner.scan(bytes, to - reach.tail(), to, marks);
      }
    }
  }

  boolean scans() {
    return scanners.length > 0;
  }

  int patternCount() {
    return patterns.size();
  }

  /** Compiled when a row first needs it. Threads that meet here may each compile it. */
  Kernel<RowMatcher> kernel(int pattern) {
    Kernel<RowMatcher> kernel = kernels.get(pattern);
    if (kernel == null) {
      kernel = RegexKernels.matcher(patterns.get(pattern), simd);
      kernels.set(pattern, kernel);
    }
    return kernel;
  }

  /** Counts each pattern's kernel by the size of its tree, although many are never compiled. */
  int weight() {
    long weight = 120L * clauseOfMark.length;
    for (LiteralScanner scanner : scanners) {
      weight += scanner.weight();
    }
    for (Regex pattern : patterns) {
      weight += 8_000 + 400L * Shapes.unrolledSize(pattern.root());
    }
    return (int) Math.min(weight, Integer.MAX_VALUE / 2);
  }
}
