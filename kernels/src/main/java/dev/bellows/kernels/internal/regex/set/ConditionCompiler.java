package dev.bellows.kernels.internal.regex.set;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.regex.prefilter.RequiredLiterals;
import dev.bellows.kernels.internal.regex.set.Condition.AllOf;
import dev.bellows.kernels.internal.regex.set.Condition.AnyOf;
import dev.bellows.kernels.internal.regex.set.Condition.Finds;
import dev.bellows.kernels.internal.regex.set.Condition.HasLength;
import dev.bellows.kernels.internal.regex.set.Condition.Holds;
import dev.bellows.kernels.internal.regex.set.Condition.IsLike;
import dev.bellows.kernels.internal.regex.set.Condition.Negation;
import dev.bellows.kernels.internal.regex.set.ConditionSet.Clause;
import dev.bellows.kernels.internal.regex.set.ConditionSet.Reach;
import dev.bellows.kernels.internal.scan.LiteralScanner;
import dev.bellows.kernels.internal.scan.LiteralScanner.Literal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Builds a {@link ConditionSet}. */
final class ConditionCompiler {
  private final Function<Condition.Call, Regex> trees;
  private final boolean filtersPatterns;
  private final List<Clause> clauseOfMark = new ArrayList<>();
  private final List<Literal> literals = new ArrayList<>();
  private final List<Regex> patterns = new ArrayList<>();
  private int marks;
  private int head;
  private int tail;
  private boolean lowers;

  /**
   * @param trees gives the tree of each regex or LIKE pattern
   * @param filtersPatterns whether a pattern waits for its literals, or runs on every row
   */
  ConditionCompiler(Function<Condition.Call, Regex> trees, boolean filtersPatterns) {
    this.trees = trees;
    this.filtersPatterns = filtersPatterns;
  }

  ConditionSet compile(List<Condition> conditions, Simd simd) {
    for (int i = 0; i < conditions.size(); i++) {
      addClauses(conditions.get(i), i);
    }
    return new ConditionSet(
        conditions.size(), clauseOfMark, literals, new Reach(head, tail), patterns, lowers, simd);
  }

  private void addClauses(Condition condition, int index) {
    if (condition instanceof Condition.IsLikeEach each) {
      addClauses(each.spelledOut(), index);
    } else if (condition instanceof AnyOf any) {
      any.conditions().forEach(part -> addClauses(part, index));
    } else if (condition instanceof Negation not && not.condition() instanceof AllOf all) {
      all.conditions().forEach(part -> addClauses(part.negated(), index));
    } else {
      Clause clause = new Clause(check(condition), index, clauseOfMark.size());
      while (clauseOfMark.size() < marks) {
        clauseOfMark.add(clause);
      }
    }
  }

  private Check check(Condition condition) {
    if (condition instanceof Finds || condition instanceof IsLike) {
      Regex tree = trees.apply((Condition.Call) condition);
      patterns.add(tree);
      List<byte[]> needed =
          filtersPatterns && !tree.canThrowOnPairs()
              ? RequiredLiterals.rarest(tree.root()).literals()
              : List.of();
      head = needed.isEmpty() ? head : Integer.MAX_VALUE;
      return new Check.ByPattern(mark(needed), patterns.size() - 1);
    } else if (condition instanceof Condition.IsLikeEach each) {
      return check(each.spelledOut());
    } else if (condition instanceof Holds holds) {
      return textCheck(holds);
    } else if (condition instanceof HasLength length) {
      lowers |= length.lowered();
      marks++;
      return new Check.ByLength(length.least());
    } else if (condition instanceof Negation negation) {
      return new Check.Inverse(check(negation.condition()));
    }
    Check[] parts = condition.parts().stream().map(this::check).toArray(Check[]::new);
    return new Check.InTurn(parts, condition instanceof AllOf ? 1 : 0);
  }

  private Check textCheck(Holds holds) {
    byte[] text = holds.text().getBytes(UTF_8);
    lowers |= holds.lowered();
    boolean filtered = text.length >= LiteralScanner.SHORTEST;
    if (filtered) {
      switch (holds.place()) {
        case ANYWHERE -> head = Integer.MAX_VALUE;
        case START, WHOLE -> head = Math.max(head, text.length);
        case END -> tail = Math.max(tail, text.length);
      }
    }
    return new Check.ByText(
        mark(filtered ? List.of(text) : List.of()), holds.place(), text, holds.lowered());
  }

  /** Gives a check the next mark, which any of the literals sets. */
  private int mark(List<byte[]> needed) {
    int mark = marks++;
    needed.forEach(bytes -> literals.add(new Literal(bytes, mark)));
    return needed.isEmpty() ? Check.UNFILTERED : mark;
  }
}
