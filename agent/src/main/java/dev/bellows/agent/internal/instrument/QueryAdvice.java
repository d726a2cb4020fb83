package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.cluster.FailedQueries;
import dev.bellows.agent.internal.privacy.RowData;
import dev.bellows.agent.internal.privacy.Sessions;
import net.bytebuddy.asm.Advice;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.execution.ExplainMode;
import org.apache.spark.sql.execution.QueryExecution;
import org.jspecify.annotations.Nullable;
import scala.Some;

/** What is inlined where a query runs, is explained, or makes a constant of row data. */
final class QueryAdvice {
  private QueryAdvice() {}

  /**
   * Inlined where Spark hands a session's settings to the tasks of a query, and then runs it. It
   * names the session to those tasks too, and lets no query end well whose rows may be wrong.
   */
  static final class Run {

    @Advice.OnMethodEnter(suppress = Throwable.class)
    static Runnable enter(@Advice.Argument(0) Object session) {
      return Sessions.markJobs((SparkSession) session);
    }

    @Advice.OnMethodExit(onThrowable = Throwable.class, suppress = Throwable.class)
    static void exit(
        @Advice.Argument(0) Object session,
        @Advice.Enter @Nullable Runnable unmark,
        @Advice.Thrown(readOnly = false) @Nullable Throwable thrown) {
      if (unmark != null) {
        unmark.run();
      }
      if (thrown == null) {
        thrown = FailedQueries.failureOf((SparkSession) session);
      }
    }
  }

  /**
   * Inlined into {@code QueryExecution.explainString}, the source of EXPLAIN, {@code explain()},
   * the SQL tab and the event log on Spark 3 and 4 alike.
   */
  static final class Explain {

    @Advice.OnMethodExit(suppress = Throwable.class)
    static void exit(
        @Advice.This QueryExecution query,
        @Advice.Argument(0) ExplainMode mode,
        @Advice.Return(readOnly = false) String text) {
      text = Hooks.agent().explain(text, query, mode);
    }
  }

  /**
   * Inlined into the methods that make an expression, or an option of one, out of {@link RowData}.
   */
  static final class MakeConstant {

    @Advice.OnMethodExit(suppress = Throwable.class)
    static void exit(@Advice.Return Object made) {
      Object value = made instanceof Some<?> some ? some.get() : made;
      if (value instanceof Expression expression) {
        RowData.tagLiterals(expression);
      }
    }
  }

  /**
   * Inlined into the one way from a reference to its SQL variable, which analyzer and optimizer
   * take.
   */
  static final class ReadVariable {

    @Advice.OnMethodExit(suppress = Throwable.class)
    static void exit(@Advice.Return Object variable) {
      RowData.variableIsRead(variable);
    }
  }
}
