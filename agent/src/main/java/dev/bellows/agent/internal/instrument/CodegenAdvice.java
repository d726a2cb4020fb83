package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.codegen.RowScope;
import dev.bellows.agent.internal.plan.ColumnNames;
import dev.bellows.agent.internal.plan.HiddenCalls;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.implementation.bytecode.assign.Assigner.Typing;
import org.apache.spark.sql.catalyst.expressions.EquivalentExpressions;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.execution.CodegenSupport;
import org.jspecify.annotations.Nullable;

/** What is inlined where Spark generates code. */
final class CodegenAdvice {
  private CodegenAdvice() {}

  /** Lets {@code doGenCode} return a guard's code. */
  static final class Generate {

    @Advice.OnMethodEnter(skipOn = Advice.OnNonDefaultValue.class)
    static @Nullable Object enter(
        @Advice.This Expression expression,
        @Advice.Argument(0) CodegenContext ctx,
        @Advice.Argument(1) ExprCode result) {
      return Hooks.agent().codegen().generate(expression, ctx, result);
    }

    @Advice.OnMethodExit
    @SuppressWarnings("UnusedVariable") // ByteBuddy turns the assignment into the return value.
    static void exit(
        @Advice.Enter @Nullable Object guarded,
        @Advice.Return(readOnly = false, typing = Typing.DYNAMIC) Object code) {
      if (guarded != null) {
        code = guarded;
      }
    }
  }

  /** Shows the agent each expression whose columns Spark has replaced by their positions. */
  static final class Bind {

    @Advice.OnMethodExit(suppress = Throwable.class)
    static void exit(
        @Advice.Argument(0) Expression unbound,
        @Advice.Argument(1) Object columns,
        @Advice.Return Expression bound) {
      ColumnNames.keep(unbound, columns, bound);
    }
  }

  /** Shows the agent the variables that a columnar scan hands to the rest of its stage. */
  static final class Scan {

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static void enter(
        @Advice.This CodegenSupport scan,
        @Advice.Argument(0) CodegenContext ctx,
        @Advice.Argument(1) Object variables) {
      Hooks.agent().codegen().scanned(scan, ctx, variables);
    }
  }

  /**
   * Inlined where a filter generates its conjuncts one by one. Those that form a list are put
   * together again, so that they get one guard.
   */
  static final class Conjuncts {

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static void enter(
        @Advice.Argument(0) CodegenContext ctx,
        @Advice.Argument(value = 5, readOnly = false, typing = Typing.DYNAMIC) Object conjuncts) {
      conjuncts = Hooks.agent().codegen().joinConjuncts(ctx, conjuncts);
    }
  }

  /**
   * Shows the agent an operator's expressions together, while Spark generates its code for a row.
   */
  static final class Operator {

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable RowScope enter(
        @Advice.This Object operator,
        @Advice.Argument(0) CodegenContext ctx,
        @Advice.Argument(1) Object variables) {
      return Hooks.agent().codegen().enterOperator(operator, ctx, variables);
    }

    @Advice.OnMethodExit(onThrowable = Throwable.class)
    static void exit(
        @Advice.Enter @Nullable RowScope scope,
        @Advice.Argument(0) CodegenContext ctx,
        @Advice.Return(readOnly = false) @Nullable String code) {
      if (scope != null) {
        code = Hooks.agent().codegen().leave(scope, ctx, code);
      }
    }
  }

  /** The same as {@link Operator}, for a projection into an {@code UnsafeRow}. */
  static final class Projection {

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static @Nullable RowScope enter(
        @Advice.Argument(0) CodegenContext ctx, @Advice.Argument(1) Object expressions) {
      return Hooks.agent().codegen().enterProjection(ctx, expressions);
    }

    @Advice.OnMethodExit(onThrowable = Throwable.class)
    static void exit(
        @Advice.Enter @Nullable RowScope scope,
        @Advice.Argument(0) CodegenContext ctx,
        @Advice.Return @Nullable ExprCode code) {
      if (scope != null) {
        Hooks.agent().codegen().leave(scope, ctx, code);
      }
    }
  }

  /** Inlined where Spark has found its common subexpressions: see {@link HiddenCalls}. */
  static final class Subexpression {

    @Advice.OnMethodExit(suppress = Throwable.class)
    static void exit(
        @Advice.This EquivalentExpressions search,
        @Advice.Return(readOnly = false, typing = Typing.DYNAMIC) Object common) {
      common = Hooks.agent().codegen().commonSubexpressions(search, common);
    }
  }
}
