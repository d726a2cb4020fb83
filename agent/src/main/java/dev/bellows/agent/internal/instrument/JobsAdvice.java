package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.privacy.Sessions;
import net.bytebuddy.asm.Advice;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * Inlined where Spark hands a session's settings to the tasks of a query, to name that session too.
 */
final class JobsAdvice {
  private JobsAdvice() {}

  @Advice.OnMethodEnter(suppress = Throwable.class)
  static Runnable enter(@Advice.Argument(0) Object session) {
    return Sessions.markJobs((SparkSession) session);
  }

  @Advice.OnMethodExit(onThrowable = Throwable.class, suppress = Throwable.class)
  static void exit(@Advice.Enter @Nullable Runnable unmark) {
    if (unmark != null) {
      unmark.run();
    }
  }
}
