package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.spark.Scala;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.LambdaFunction;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.NamedLambdaVariable;
import org.apache.spark.sql.catalyst.expressions.UnaryExpression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.JavaCode;
import org.apache.spark.sql.catalyst.expressions.objects.LambdaVariable;
import org.apache.spark.sql.catalyst.trees.TreeNodeTag;
import org.jspecify.annotations.Nullable;

/**
 * Spark's own code behind a guard: a copy of the group, with its error context, that gets no guard
 * itself. In the place of each operand, which the guard has already evaluated, it has a
 * <em>stand-in</em> that reads a column.
 */
public final class StockCopy {
  private static final TreeNodeTag<Boolean> STAND_IN = new TreeNodeTag<>("bellowsStandIn");

  private final List<BoundReference> standIns = new ArrayList<>();
  private final Expression copy;
  private final GenericInternalRow row;

  public StockCopy(Expression root, List<Expression> operands) {
    for (Expression operand : operands) {
      // Spark keeps the original if a new child equals the old, so each has two columns to choose
      // from.
      int column = 2 * standIns.size();
      boolean taken = operand instanceof BoundReference real && real.ordinal() == column;
      BoundReference standIn =
          new BoundReference(taken ? column + 1 : column, operand.dataType(), operand.nullable());
      standIn.setTagValue(STAND_IN, true);
      standIns.add(standIn);
    }
    row = new GenericInternalRow(2 * operands.size());
    copy = replace(root, operands, standIns);
  }

  /** Whether an operand is a stand-in, or a function of one alone: then it is part of a copy. */
  static boolean isStandIn(Expression operand) {
    Expression column = operand instanceof UnaryExpression call ? call.child() : operand;
    return column instanceof LambdaVariable variable
        ? variable.name().equals(STAND_IN.name())
        : column instanceof BoundReference && column.getTagValue(STAND_IN).isDefined();
  }

  /**
   * The copy of a group with one operand, for a row that has that alone. Its stand-in is known by
   * its name, because a tag does not survive serialization.
   */
  public Expression toSerialize() {
    BoundReference column = standIns.get(0);
    Expression named = new LambdaVariable(STAND_IN.name(), column.dataType(), true, 0);
    return replace(copy, List.of(column), List.of(named));
  }

  /** Spark's answer, given a value for each operand. */
  public @Nullable Object evaluate(@Nullable Object[] values) {
    for (int i = 0; i < values.length; i++) {
      row.update(standIns.get(i).ordinal(), values[i]);
    }
    try {
      return copy.eval(row);
    } finally {
      Arrays.fill(row.values(), null);
    }
  }

  /** Spark's code, given the variables that hold each operand. */
  public ExprCode generate(CodegenContext ctx, List<ExprCode> variables) {
    Object[] columns = new Object[row.numFields()];
    Arrays.setAll(columns, column -> variables.get(column / 2));
    ExprCode result =
        ExprCode.apply(
            JavaCode.isNullVariable(ctx.freshName("isNull")),
            JavaCode.variable(ctx.freshName("value"), copy.dataType()));
    // A stand-in can equal a real column, and so a part of the copy a common subexpression.
    return Scala.withOnlyTheseInputs(ctx, Scala.seq(columns), () -> copy.doGenCode(ctx, result));
  }

  private static Expression replace(
      Expression root, List<Expression> operands, List<? extends Expression> standIns) {
    return Substitution.of(root, node -> standInFor(node, root, operands, standIns));
  }

  /**
   * The copy sees nothing of the row but the operands, so any other input is a fault in the plan.
   */
  private static @Nullable Expression standInFor(
      Expression node,
      Expression root,
      List<Expression> operands,
      List<? extends Expression> standIns) {
    for (int i = 0; i < operands.size(); i++) {
      // A list has its subject in each condition.
      if (node == operands.get(i) || (node.equals(operands.get(i)) && node.deterministic())) {
        return standIns.get(i);
      }
    }
    if (!(node instanceof Literal) && Scala.children(node).isEmpty() && !declares(root, node)) {
      throw new IllegalStateException(
          "its " + node.nodeName() + " is none of the guard's operands");
    }
    return null;
  }

  /** A lambda in a group has one variable. */
  private static boolean declares(Expression root, Expression leaf) {
    return leaf instanceof NamedLambdaVariable variable
        && Scala.anyNode(
            root,
            node ->
                node instanceof LambdaFunction
                    && Scala.children(node).get(1) instanceof NamedLambdaVariable declared
                    && declared.exprId().equals(variable.exprId()));
  }
}
