package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.codegen.GeneratedClass;
import dev.bellows.agent.internal.codegen.GeneratedGuard;
import dev.bellows.agent.internal.codegen.GuardCall;
import dev.bellows.agent.internal.codegen.RowScope;
import dev.bellows.agent.internal.codegen.ScannedColumns;
import dev.bellows.agent.internal.codegen.SwitchCode;
import dev.bellows.agent.internal.codegen.UndeclaredNulls;
import dev.bellows.agent.internal.plan.Flags.Flag;
import dev.bellows.agent.internal.plan.Group;
import dev.bellows.agent.internal.plan.HiddenCalls;
import dev.bellows.agent.internal.plan.Plan;
import dev.bellows.agent.internal.plan.Planner;
import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.runtime.fault.Faults;
import dev.bellows.agent.internal.spark.DictionaryCursor;
import dev.bellows.agent.internal.spark.Scala;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.expressions.EquivalentExpressions;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenFallback;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.execution.CodegenSupport;
import org.jspecify.annotations.Nullable;

/** What the agent does while Spark generates code. Only Spark's exceptions come out. */
final class CodegenHooks {
  private final Planner planner;

  private final Faults faults;

  /** By the context in which Spark generates each. */
  private final Map<Object, GeneratedClass> classes =
      Collections.synchronizedMap(new WeakHashMap<>());

  CodegenHooks(Planner planner, Faults faults) {
    this.planner = planner;

    this.faults = faults;
  }

  /** The guarded code for an expression, or null if Spark's own {@code doGenCode} is to run. */
  @Nullable ExprCode generate(Expression expression, CodegenContext ctx, ExprCode result) {
    Supplier<ExprCode> code;
    try {
      code = prepare(expression, ctx, result);
    } catch (Throwable fault) {
      planner.leaveToSpark(expression, true, fault);
      return null;
    }
    // The rest has Spark's or the user's expressions generate their code. What they throw is
    // theirs.
    return code == null ? null : code.get();
  }

  /** Returns null if the operator's expressions are to be planned one by one. */
  @Nullable RowScope enterOperator(Object operator, CodegenContext ctx, Object variables) {
    return faults.isAgentOff()
        ? null
        : RowScope.enterOperator(
            classOf(ctx, () -> Author.ofOperator(operator)), operator, Scala.list(variables), ctx);
  }

  @Nullable RowScope enterProjection(CodegenContext ctx, Object expressions) {
    List<Expression> list = Scala.expressions(expressions);
    return faults.isAgentOff() ? null : RowScope.enterProjection(classOf(ctx), list, ctx);
  }

  /** Takes and returns a Scala {@code Seq}. */
  Object joinConjuncts(CodegenContext ctx, Object conjuncts) {
    List<Expression> given = Scala.expressions(conjuncts);
    List<Expression> joined = classOf(ctx).stage().joinConjuncts(given);
    return joined.size() == given.size() ? conjuncts : Scala.seq(joined.toArray());
  }

  /**
   * Puts the statements that start a scope's row before its code.
   *
   * @param code a string or an {@code ExprCode}, or null if Spark threw
   */
  @Nullable Object leave(RowScope scope, CodegenContext ctx, @Nullable Object code) {
    String start = scope.leave(classOf(ctx));
    if (code instanceof ExprCode projection && !start.isEmpty()) {
      projection.code_$eq(Scala.block(start).$plus(projection.code()));
    }
    return code instanceof String operator ? start + operator : code;
  }

  /** A columnar scan has written the code that reads its columns, into these variables. */
  void scanned(CodegenSupport scan, CodegenContext ctx, Object variables) {
    try {
      if (!faults.isOff(DictionaryCursor.FEATURE)) {
        GeneratedClass target = classOf(ctx, () -> Author.ofOperator(scan));
        new ScannedColumns(
                scan, Scala.list(variables), node -> foreseenPlanAt(target.stage(), node))
            .rewrite(target, ctx);
      }
    } catch (Throwable fault) {
      faults.skipped(DictionaryCursor.FEATURE, fault);
    }
  }

  /** Takes and returns a Scala {@code Seq}. */
  Object commonSubexpressions(EquivalentExpressions search, Object found) {
    return Scala.seq(
        HiddenCalls.hide(Scala.expressions(found), search, planner.newStage()).toArray());
  }

  /** Adds what the expression needs to the class, and returns the step that gives its code. */
  private @Nullable Supplier<ExprCode> prepare(
      Expression expression, CodegenContext ctx, ExprCode result) {
    // Generated code calls such an expression's eval, which has a guard of its own.
    if (expression instanceof CodegenFallback) {
      return null;
    }
    GeneratedClass target = classOf(ctx);
    Predicate<Expression> opaque = Scala.commonSubexpressions(ctx);
    RowScope scope = target.scope();
    Flag flag = scope == null ? null : scope.flagAt(expression, opaque, ctx);
    if (scope != null
        && flag != null
        && flag.group().isGuarded()
        && !UndeclaredNulls.mayReach(expression, target, ctx)) {
      return scope.addFlag(flag, result, target, ctx);
    }
    Plan plan = target.stage().guardedPlanAt(expression, opaque);
    if (plan instanceof Group group) {
      GuardCall call = GeneratedGuard.add(group, target, ctx);
      return () -> call.code(call.generateOperands(ctx), result);
    } else if (plan == null || UndeclaredNulls.mayReach(expression, target, ctx)) {
      return null;
    }
    target.stage().check(expression, plan);
    if (plan instanceof Plan.Rewrite rewrite) {
      return () -> rewrite.expression().doGenCode(ctx, result);
    }
    SwitchCode code = new SwitchCode((Plan.Switch) plan, target, ctx);
    return () -> code.generate(ctx);
  }

  private @Nullable Plan foreseenPlanAt(Stage stage, Expression expression) {
    try {
      Plan plan = stage.planAt(expression);
      return plan != null && plan.isGuarded() ? plan : null;
    } catch (Throwable fault) {
      planner.leaveToSpark(expression, true, fault);
      return null;
    }
  }

  private GeneratedClass classOf(CodegenContext ctx) {
    return classOf(ctx, Author::current);
  }

  /** The first hook that meets a class says whose it is. */
  private GeneratedClass classOf(CodegenContext ctx, Supplier<Author> author) {
    return classes.computeIfAbsent(
        ctx, unused -> new GeneratedClass(planner.newStage(author), Hooks.class));
  }
}
