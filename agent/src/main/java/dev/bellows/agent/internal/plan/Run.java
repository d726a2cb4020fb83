package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.plan.adapter.ConditionReader;
import dev.bellows.kernels.internal.regex.set.Condition;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.String2StringExpression;

/**
 * Expressions that stand one after another, and are all conditions on one subject.
 *
 * @param conditions one for each expression
 */
record Run(Expression subject, List<Expression> expressions, List<Condition> conditions) {
  // About how many nanoseconds a row takes: for a list's guard and pass, and for each test alone.
  private static final int PASS_NANOS = 90;
  private static final int PATTERN_NANOS = 30;
  private static final int SEARCH_NANOS = 25;
  private static final int COMPARISON_NANOS = 1;
  private static final int MAPPING_NANOS = 60;

  /** The longest run that starts with the first of these expressions. It may be empty. */
  static Run at(List<Expression> expressions, ConditionReader reader) {
    Run longest = new Run(expressions.get(0), List.of(), List.of());
    for (Expression subject : ConditionReader.subjectsOf(expressions.get(0))) {
      List<Condition> conditions = new ArrayList<>();
      for (Expression expression : expressions) {
        Condition condition =
            StockCopy.isStandIn(subject) ? null : reader.read(expression, subject);
        if (condition == null) {
          break;
        }
        conditions.add(condition);
      }
      if (conditions.size() > longest.size()) {
        longest = new Run(subject, expressions.subList(0, conditions.size()), conditions);
      }
    }
    return longest;
  }

  /** Whether a subject is a function of one string and of nothing else, such as {@code upper}. */
  static boolean isMapped(Expression subject) {
    return subject instanceof String2StringExpression && subject.productArity() == 1;
  }

  int size() {
    return conditions.size();
  }

  /** Whether one pass is quicker than its tests one by one. */
  boolean paysForAPass() {
    List<Condition.Call> calls = new Condition.AnyOf(conditions).calls();
    return calls.size() >= 2 && calls.stream().mapToInt(this::nanosAlone).sum() >= PASS_NANOS;
  }

  private int nanosAlone(Condition.Call call) {
    int mapping = isMapped(subject) ? MAPPING_NANOS : 0;
    if (call instanceof Condition.Holds holds) {
      return (holds.place() == Condition.Place.ANYWHERE ? SEARCH_NANOS : COMPARISON_NANOS)
          + (holds.lowered() ? MAPPING_NANOS : mapping);
    }
    int patterns = call instanceof Condition.IsLikeEach each ? each.patterns().size() : 1;
    return patterns * PATTERN_NANOS + mapping;
  }
}
