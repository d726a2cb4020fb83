package dev.bellows.agent.internal.codegen;

import dev.bellows.agent.internal.plan.Operators;
import dev.bellows.agent.internal.plan.UserCode;
import dev.bellows.agent.internal.plan.adapter.ConditionReader;
import dev.bellows.agent.internal.plan.adapter.Expressions;
import dev.bellows.agent.internal.spark.Scala;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.CaseWhen;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeGenerator;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.jspecify.annotations.Nullable;

/**
 * Finds the expressions in which a value may have its null flag set although it is declared never
 * to be NULL, as the result of a UDF may. No list stands for those in generated code.
 *
 * <p>What Spark's code makes of such a value depends on each test, and on the shape of the tree
 * above it: {@code rlike} looks at the flag and {@code contains} does not, and an OR looks only if
 * one of its sides is nullable. A single call's guard has that very code behind it, and a list has
 * not. A null value without a flag is no matter here, since every test throws on it.
 */
public final class UndeclaredNulls {
  private UndeclaredNulls() {}

  public static boolean mayReach(Expression root, GeneratedClass target, CodegenContext ctx) {
    // A CASE passes the flag of its outcome on, however it is rebuilt.
    List<Expression> tests =
        root instanceof CaseWhen branches ? Expressions.conditionsOf(branches) : List.of(root);
    return tests.stream().anyMatch(test -> Scala.anyNode(test, UndeclaredNulls::isAUsersPromise))
        || (tests.stream().anyMatch(test -> Scala.anyNode(test, node -> mayPassOneOn(node, ctx)))
            && mayHaveOne(target.scope == null ? null : target.scope.operator()));
  }

  private static boolean isAUsersPromise(Expression node) {
    return UserCode.mayRunIn(node) && !node.nullable();
  }

  /** A column may bring a flag with it, and a function such as {@code concat} sets one. */
  private static boolean mayPassOneOn(Expression node, CodegenContext ctx) {
    if (node instanceof BoundReference column) {
      ExprCode variable = Scala.currentVariable(ctx, column.ordinal());
      return !column.nullable() && variable != null && !variable.isNull().code().equals("false");
    }
    return ConditionReader.unlowered(node) == null
        && Scala.children(node).stream()
            .anyMatch(child -> child instanceof BoundReference && isAPromisedObject(child))
        && isAPromisedObject(node);
  }

  /**
   * Whether a user's function or a source has made a promise, at or below an operator.
   *
   * @param operator null where the row's origin is unknown
   */
  private static boolean mayHaveOne(@Nullable Object operator) {
    if (operator == null) {
      return true;
    }
    List<Object> inputs = Scala.list(Scala.call(operator, "children"));
    return inputs.isEmpty()
        ? Operators.outputOf(operator).stream().anyMatch(UndeclaredNulls::isAPromisedObject)
        : Operators.expressionsOf(operator).stream()
                .anyMatch(each -> Scala.anyNode(each, UndeclaredNulls::isAUsersPromise))
            || inputs.stream().anyMatch(UndeclaredNulls::mayHaveOne);
  }

  private static boolean isAPromisedObject(Expression value) {
    return !value.nullable() && !CodeGenerator.isPrimitiveType(value.dataType());
  }
}
