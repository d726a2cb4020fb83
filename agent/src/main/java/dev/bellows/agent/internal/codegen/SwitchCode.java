package dev.bellows.agent.internal.codegen;

import dev.bellows.agent.internal.plan.Plan;
import dev.bellows.agent.internal.spark.Scala;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.JavaCode;
import org.apache.spark.sql.catalyst.expressions.objects.LambdaVariable;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;

/**
 * The code of a {@link Plan.Switch}: the guard's index goes into a field, which the result reads.
 */
public final class SwitchCode {
  private final GuardCall call;
  private final DataType type;
  private final ExprCode variable;
  private final Expression result;
  private final int lastOutcome;

  /** Adds the guard and the field to the class. */
  public SwitchCode(Plan.Switch plan, GeneratedClass target, CodegenContext ctx) {
    call = GeneratedGuard.add(plan.index(), target, ctx);
    type = plan.index().generatedType();
    boolean nullable =
        type instanceof ArrayType
            || (plan.index().operands().get(0).nullable() && plan.outcomes().isEmpty());
    lastOutcome = plan.outcomes().size() - 1;
    LambdaVariable index = new LambdaVariable("bellowsIndex", type, nullable, target.nextNumber());
    variable = LambdaVariable.prepareLambdaVariable(ctx, index);
    result = plan.result().apply(index);
  }

  /** Has the subject and the outcomes generate their code, which is Spark's or the user's. */
  public ExprCode generate(CodegenContext ctx) {
    ExprCode index =
        call.code(
            call.generateOperands(ctx),
            ExprCode.apply(
                JavaCode.isNullVariable(ctx.freshName("isNull")),
                JavaCode.variable(ctx.freshName("value"), type)));
    // A CASE takes its last outcome for NULL. Saying so here spares each test of the index a flag.
    String store =
        variable.isNull().code().equals("false")
            ? "%s = %s ? %s : %s;\n"
                .formatted(variable.value(), index.isNull(), lastOutcome, index.value())
            : "%s = %s;\n%s = %s;\n"
                .formatted(variable.value(), index.value(), variable.isNull(), index.isNull());
    ExprCode outcome = result.genCode(ctx);
    return outcome.copy(
        index.code().$plus(Scala.block(store)).$plus(outcome.code()),
        outcome.isNull(),
        outcome.value());
  }
}
