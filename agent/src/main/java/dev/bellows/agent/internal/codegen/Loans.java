package dev.bellows.agent.internal.codegen;

import dev.bellows.agent.internal.plan.Group;
import dev.bellows.agent.internal.plan.Lifetimes;
import dev.bellows.agent.internal.plan.adapter.Bindings;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeGenerator;
import org.apache.spark.sql.types.StringType;

/**
 * Decides which guards <em>lend</em> their results, which then have no bytes of their own: those
 * whose value {@linkplain Lifetimes ends with its row}, and those that are the only operand of
 * another guard, which runs at once.
 */
final class Loans {
  private Loans() {}

  @SuppressWarnings("ReferenceEquality") // An equal call elsewhere has another reader.
  static boolean mayLend(Group group, GeneratedClass target) {
    return hasBytes(group) && (group.root() == target.onlyOperand || endsWithTheRow(group, target));
  }

  /**
   * Whether Spark's code behind a guard could put a lent subject into a result that is kept. Some
   * functions return their subject where they leave it unchanged. The subject's code is generated
   * later, so any call that can have a guard counts.
   */
  static boolean mayKeepOne(Group group, GeneratedClass target) {
    List<Expression> inputs = group.operands();
    return inputs.size() == 1
        && inputs.get(0).dataType() instanceof StringType
        && Bindings.of(inputs.get(0)) != null
        && hasBytes(group)
        && !endsWithTheRow(group, target);
  }

  private static boolean hasBytes(Group group) {
    return !group.isList() && !CodeGenerator.isPrimitiveType(group.generatedType());
  }

  private static boolean endsWithTheRow(Group group, GeneratedClass target) {
    return target.scope != null
        && target.scope.valuesEndWithTheRow()
        && Lifetimes.hasOneValue(group.root());
  }
}
