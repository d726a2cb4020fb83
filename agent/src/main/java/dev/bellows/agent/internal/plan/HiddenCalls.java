package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.plan.adapter.Binding;
import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.plan.adapter.CallAdapter;
import dev.bellows.agent.internal.plan.adapter.Expressions;
import dev.bellows.agent.internal.spark.Scala;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.expressions.BitLength;
import org.apache.spark.sql.catalyst.expressions.BitwiseXor;
import org.apache.spark.sql.catalyst.expressions.EquivalentExpressions;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ExpressionEquals;
import org.apache.spark.sql.catalyst.trees.TreeNodeTag;
import org.apache.spark.sql.types.ArrayType;
import scala.Option;

/**
 * Takes the {@code split} under guarded pieces, and its like, off Spark's list of common
 * subexpressions, so that no array is built.
 *
 * <p>Spark evaluates them for every row, needed or not, and so raises their errors. Which comes
 * first depends on their hashes, and on how many there are. So a <em>placeholder</em> takes the
 * call's place. It costs nothing, and like the call it throws on a NULL that was declared
 * impossible. A subject that is computed for the call alone may throw too, so such a call is hidden
 * only where nothing else is common.
 */
public final class HiddenCalls {
  private static final TreeNodeTag<Integer> SHARERS = new TreeNodeTag<>("bellowsSharers");

  private HiddenCalls() {}

  /** The common subexpressions that are left of those which a search has found. */
  public static List<Expression> hide(
      List<Expression> common, EquivalentExpressions search, Stage stage) {
    if (common.stream().noneMatch(call -> call.dataType() instanceof ArrayType)) {
      return common;
    }
    Map<ExpressionEquals, List<Expression>> readers = guardedReaders(search, stage);
    List<Expression> left = new ArrayList<>();
    for (Expression call : common) {
      List<Expression> itsReaders = readers.getOrDefault(new ExpressionEquals(call), List.of());
      if (itsReaders.size() < search.getExprState(call).get().useCount()) {
        // Another use needs its value.
        left.add(call);
        continue;
      }
      Expression subject = Scala.children(call).get(0);
      boolean atHand =
          Scala.children(subject).isEmpty() || left.stream().anyMatch(subject::semanticEquals);
      if (atHand || common.size() == 1) {
        itsReaders.forEach(reader -> reader.setTagValue(SHARERS, itsReaders.size()));
        left.addAll(atHand ? List.of() : List.of(subject));
        // The number keeps the placeholders of one subject apart.
        left.add(new BitwiseXor(new BitLength(subject), Expressions.number(left.size())));
      } else {
        left.add(call);
      }
    }
    return left;
  }

  /** How many guards, this expression's included, stand for one call that Spark would make. */
  static int sharersOf(Expression reader) {
    Option<Integer> sharers = reader.getTagValue(SHARERS);
    return sharers.isDefined() ? sharers.get() : 1;
  }

  /** By the call that each can do without. */
  private static Map<ExpressionEquals, List<Expression>> guardedReaders(
      EquivalentExpressions search, Stage stage) {
    Map<ExpressionEquals, List<Expression>> readers = new HashMap<>();
    for (Expression node : Scala.expressionsMetBy(search)) {
      Binding binding = Bindings.of(node);
      if (binding != null
          && binding.adapter() instanceof CallAdapter adapter
          && adapter.hidesInner(node)
          && stage.planAt(node) instanceof Group group
          && group.isGuarded()) {
        readers
            .computeIfAbsent(new ExpressionEquals(adapter.inner(node)), unused -> new ArrayList<>())
            .add(node);
      }
    }
    return readers;
  }
}
