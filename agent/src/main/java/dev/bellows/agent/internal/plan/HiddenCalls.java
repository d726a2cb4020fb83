package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.plan.adapter.Binding;
import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.spark.Scala;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.RegExpExtractAll;
import org.apache.spark.sql.catalyst.expressions.StartsWith;
import org.apache.spark.sql.catalyst.expressions.StringSplit;
import org.apache.spark.sql.catalyst.trees.TreeNodeTag;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the {@code split} under a guarded piece, and its like, out of Spark's search for common
 * subexpressions, so that no array is built.
 *
 * <p>Spark evaluates a common subexpression for every row, needed or not, and so raises its errors.
 * A call that is hidden has just one: it throws on a NULL that was declared impossible. So the
 * search gets a cheap <em>null check</em> that does the same, and meets that as often as it would
 * the call.
 */
public final class HiddenCalls {
  private static final TreeNodeTag<Boolean> NULL_CHECK = new TreeNodeTag<>("bellowsNullCheck");

  private HiddenCalls() {}

  /** What the search is to see below an expression, or null for its own children. */
  public static @Nullable List<Expression> childrenOf(Expression node, Planner planner) {
    if (node instanceof StartsWith && node.getTagValue(NULL_CHECK).isDefined()) {
      // The search meets its subject beside it.
      return List.of();
    }
    Expression hidden = under(node);
    if (hidden != null
        && planner.newStage().planAt(node) instanceof Group group
        && group.isGuarded()) {
      return withNullCheck(hidden);
    }
    // A call may be hidden in one place and in the open in another.
    return node instanceof StringSplit || node instanceof RegExpExtractAll
        ? withNullCheck(node)
        : null;
  }

  /** The call that an expression hides if it is guarded, or null. */
  static @Nullable Expression under(Expression node) {
    Binding binding = Bindings.of(node);
    return binding != null && binding.adapter().hidesInner(node)
        ? binding.adapter().inner(node)
        : null;
  }

  /** A call's children, and a check that equals those of equal calls only. */
  private static List<Expression> withNullCheck(Expression call) {
    List<Expression> children = new ArrayList<>(Scala.children(call));
    Expression subject = children.get(0);
    List<Expression> arguments = children.subList(1, children.size());
    if (!call.nullable() && arguments.stream().allMatch(Literal.class::isInstance)) {
      String name = call.nodeName() + arguments;
      Expression check =
          new StartsWith(subject, new Literal(UTF8String.fromString(name), subject.dataType()));
      check.setTagValue(NULL_CHECK, true);
      children.add(check);
    }
    return children;
  }
}
