package dev.bellows.agent.internal.instrument;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.codegen.RowScope;
import dev.bellows.agent.internal.plan.ColumnNames;
import dev.bellows.agent.internal.plan.HiddenCalls;
import org.apache.spark.sql.catalyst.expressions.EquivalentExpressions;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.execution.CodegenSupport;
import org.jspecify.annotations.Nullable;

/** The advice for the methods in which Spark generates code. */
public final class CodegenAdvice {
  private CodegenAdvice() {}

  /** Lets {@code doGenCode} return a guard's code. */
  public static final class Generate extends Advice {
    @Override
    public Object enter(Object expression, @Nullable Object[] arguments) {
      ExprCode guarded =
          arguments[0] instanceof CodegenContext ctx && arguments[1] instanceof ExprCode result
              ? Hooks.agent().codegen().generate((Expression) expression, ctx, result)
              : null;
      return guarded != null ? guarded : UNCHANGED;
    }
  }

  /** Shows the agent each expression whose columns Spark has replaced by their positions. */
  public static final class Bind extends Advice {
    @Override
    @Nullable Object after(@Nullable Object bound) {
      ColumnNames.keep((Expression) argument(0), argument(1), (Expression) requireNonNull(bound));
      return bound;
    }
  }

  /** Shows the agent the variables that a columnar scan hands to the rest of its stage. */
  public static final class Scan extends Advice {
    @Override
    void before() {
      Hooks.agent()
          .codegen()
          .scanned((CodegenSupport) self(), (CodegenContext) argument(0), argument(1));
    }
  }

  /**
   * A filter generates its conjuncts one by one. Those that form a list are put together again, so
   * that they get one guard.
   */
  public static final class Conjuncts extends Advice {
    private static final int CONJUNCTS = 5;

    @Override
    void before() {
      arguments[CONJUNCTS] =
          Hooks.agent().codegen().joinConjuncts((CodegenContext) argument(0), argument(CONJUNCTS));
    }
  }

  /**
   * Shows the agent an operator's expressions together, while Spark generates its code for a row.
   */
  public static final class Operator extends InScope {
    @Override
    void before() {
      scope =
          Hooks.agent().codegen().enterOperator(self(), (CodegenContext) argument(0), argument(1));
    }
  }

  /** The same as {@link Operator}, for a projection into an {@code UnsafeRow}. */
  public static final class Projection extends InScope {
    @Override
    void before() {
      scope = Hooks.agent().codegen().enterProjection((CodegenContext) argument(0), argument(1));
    }
  }

  /** For where Spark has found its common subexpressions: see {@link HiddenCalls}. */
  public static final class Subexpression extends Advice {
    @Override
    @Nullable Object after(@Nullable Object common) {
      return Hooks.agent()
          .codegen()
          .commonSubexpressions((EquivalentExpressions) self(), requireNonNull(common));
    }
  }

  /**
   * Leaves its scope however Spark's code ends. Code without its row's start would be wrong, so
   * nothing that is thrown here is dropped.
   */
  abstract static class InScope extends Advice {
    @Nullable RowScope scope;

    @Override
    public @Nullable Object returned(@Nullable Object code) {
      return scope == null
          ? code
          : Hooks.agent().codegen().leave(scope, (CodegenContext) argument(0), code);
    }

    @Override
    public @Nullable Object threw(Throwable thrown) throws Throwable {
      var unused = returned(null);
      throw thrown;
    }
  }
}
