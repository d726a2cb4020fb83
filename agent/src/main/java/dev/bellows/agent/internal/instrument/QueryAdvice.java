package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.alarm.FailedQueries;
import dev.bellows.agent.internal.privacy.Sessions;
import net.bytebuddy.asm.Advice;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * Inlined where Spark hands a session's settings to the tasks of a query, and then runs it. It
 * names the session to those tasks too, and lets no query end well whose rows may be wrong.
 */
final class QueryAdvice {
  private QueryAdvice() {}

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
