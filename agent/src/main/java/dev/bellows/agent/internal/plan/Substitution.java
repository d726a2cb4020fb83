package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.spark.Scala;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.jspecify.annotations.Nullable;

/** Copies an expression with some of its parts replaced. */
final class Substitution {
  private Substitution() {}

  /**
   * @param replacements gives null for a node that stays, whose children are asked about next
   */
  static Expression of(Expression node, Function<Expression, @Nullable Expression> replacements) {
    Expression replacement = replacements.apply(node);
    return replacement != null
        ? replacement
        : node.mapChildren(Scala.function(child -> of(child, replacements)));
  }
}
