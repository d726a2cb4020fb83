package dev.bellows.agent.internal.instrument;

import net.bytebuddy.asm.Advice;
import org.apache.spark.sql.execution.ExplainMode;
import org.apache.spark.sql.execution.QueryExecution;

/**
 * Inlined into {@code QueryExecution.explainString}, the source of EXPLAIN, {@code explain()}, the
 * SQL tab and the event log on Spark 3 and 4 alike.
 */
final class ExplainAdvice {
  private ExplainAdvice() {}

  @Advice.OnMethodExit(suppress = Throwable.class)
  static void exit(
      @Advice.This QueryExecution query,
      @Advice.Argument(0) ExplainMode mode,
      @Advice.Return(readOnly = false) String text) {
    text = Hooks.agent().explain(text, query, mode, Hooks.application().tally());
  }
}
