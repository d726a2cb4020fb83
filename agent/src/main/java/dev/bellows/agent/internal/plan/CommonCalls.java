package dev.bellows.agent.internal.plan;

import static java.util.Objects.requireNonNullElse;

import dev.bellows.agent.internal.plan.adapter.ExpressionText;
import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.spec.ValueType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.expressions.ConditionalExpression;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ExpressionEquals;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenFallback;
import org.apache.spark.sql.internal.SQLConf;
import org.jspecify.annotations.Nullable;

/**
 * Finds the calls that Spark alone would make once for a row, such as the {@code split} under two
 * pieces, and that are {@linkplain HiddenCalls hidden} from it. Spark's code behind each of their
 * guards makes the whole call, so each may claim only its part of the saving.
 */
public final class CommonCalls {
  private final List<Expression> expressions;

  /** By a call's text, which is the same before and after binding. Null until it is needed. */
  private @Nullable Map<String, Integer> guardsByCall;

  /**
   * @param expressions those among which Spark looks for common subexpressions
   */
  public CommonCalls(List<Expression> expressions) {
    this.expressions = expressions;
  }

  /** How many guards, this group's included, stand for the one call that Spark would make. */
  public int guardsSharingWith(Group group) {
    Expression inner = HiddenCalls.under(group.root());
    if ((inner == null && group.spec().resultType() != ValueType.STRING_ARRAY)
        || !SQLConf.get().subexpressionEliminationEnabled()) {
      return 1;
    } else if (guardsByCall == null) {
      guardsByCall = count();
    }
    return guardsByCall.getOrDefault(textOf(requireNonNullElse(inner, group.root())), 1);
  }

  /** Walks as Spark's search does, which enters an expression only the first time. */
  private Map<String, Integer> count() {
    Map<ExpressionEquals, Integer> inTheOpen = new HashMap<>();
    Map<ExpressionEquals, Integer> hidden = new HashMap<>();
    Deque<Expression> pending = new ArrayDeque<>(expressions);
    while (!pending.isEmpty()) {
      Expression node = pending.pop();
      if (inTheOpen.merge(new ExpressionEquals(node), 1, Integer::sum) == 1) {
        Expression inner = HiddenCalls.under(node);
        if (inner != null) {
          hidden.merge(new ExpressionEquals(inner), 1, Integer::sum);
        }
        pending.addAll(alwaysEvaluatedBelow(requireNonNullElse(inner, node)));
      }
    }
    Map<String, Integer> guards = new HashMap<>();
    hidden.forEach(
        (call, count) -> {
          // What is in the open twice stays a common subexpression, and has the only guard.
          int open = inTheOpen.getOrDefault(call, 0);
          guards.put(textOf(call.e()), open > 1 ? 1 : count + open);
        });
    return guards;
  }

  private static List<Expression> alwaysEvaluatedBelow(Expression node) {
    if (node instanceof ConditionalExpression) {
      return Scala.list(Scala.call(node, "alwaysEvaluatedInputs")).stream()
          .map(Expression.class::cast)
          .toList();
    }
    return node instanceof CodegenFallback ? List.of() : Scala.children(node);
  }

  private static String textOf(Expression call) {
    return ExpressionText.of(call, Scala.children(call), Redaction.NONE);
  }
}
