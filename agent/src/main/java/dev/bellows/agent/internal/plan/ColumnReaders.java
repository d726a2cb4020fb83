package dev.bellows.agent.internal.plan;

import dev.bellows.agent.internal.spark.Scala;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.IsNotNull;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.execution.CodegenSupport;
import org.apache.spark.sql.execution.FilterExec;
import org.apache.spark.sql.execution.ProjectExec;
import org.apache.spark.sql.execution.aggregate.HashAggregateExec;
import org.jspecify.annotations.Nullable;

/**
 * Works out who reads each column of a scan, in the filters and projections above it and in an
 * aggregate above those.
 */
public final class ColumnReaders {
  private final Function<Expression, @Nullable Plan> guardedPlanAt;
  private final Set<ExprId> readByGuards = new HashSet<>();
  private final Set<ExprId> readByOthers = new HashSet<>();

  public ColumnReaders(CodegenSupport scan, Function<Expression, @Nullable Plan> guardedPlanAt) {
    this.guardedPlanAt = guardedPlanAt;
    CodegenSupport last = scan;
    while (last.parent() instanceof FilterExec || last.parent() instanceof ProjectExec) {
      last = last.parent();
      for (Expression expression : Operators.expressionsOf(last)) {
        if (!(expression instanceof Attribute)) {
          classify(expression);
        }
      }
    }
    // An aggregate says all that it reads; any other operator may take whatever reaches it.
    if (last.parent() instanceof HashAggregateExec aggregate) {
      Operators.expressionsOf(aggregate).forEach(this::classify);
    } else {
      Operators.outputOf(last).forEach(this::classify);
    }
  }

  public boolean isReadByGuards(Attribute column) {
    return readByGuards.contains(column.exprId());
  }

  /** Whether the column ends within the stage, and nothing but guards and null tests reads it. */
  public boolean isReadOnlyByGuards(Attribute column) {
    return isReadByGuards(column) && !readByOthers.contains(column.exprId());
  }

  private void classify(Expression root) {
    Deque<Expression> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Expression node = pending.pop();
      Plan plan = guardedPlanAt.apply(node);
      if (plan instanceof Plan.Rewrite rewrite) {
        pending.add(rewrite.expression());
      } else if (plan instanceof Plan.Switch list) {
        classifyOperands(list.index(), pending);
        pending.addAll(list.outcomes());
      } else if (plan instanceof Group group) {
        classifyOperands(group, pending);
      } else if (node instanceof Attribute column) {
        readByOthers.add(column.exprId());
      } else {
        boolean testsNull = node instanceof IsNull || node instanceof IsNotNull;
        Scala.children(node).stream()
            .filter(child -> !(testsNull && child instanceof Attribute))
            .forEach(pending::add);
      }
    }
  }

  private void classifyOperands(Group group, Deque<Expression> pending) {
    for (Expression operand : group.operands()) {
      if (operand instanceof Attribute column) {
        readByGuards.add(column.exprId());
      } else {
        pending.add(operand);
      }
    }
  }
}
