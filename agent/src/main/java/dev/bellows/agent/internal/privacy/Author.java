package dev.bellows.agent.internal.privacy;

import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import scala.Option;

/**
 * Whose query an expression is part of, and what that query's settings let others see of it.
 *
 * @param session from {@link Sessions}, or {@link #NO_SESSION}
 */
public record Author(String session, Redaction redaction) {
  public static final String NO_SESSION = "";

  /** Without knowing the session, nothing is known of what it wants redacted. */
  private static final Author UNKNOWN = new Author(NO_SESSION, Redaction.ALL);

  /** That of the query which this thread works for. */
  public static Author current() {
    TaskContext task = TaskContext.get();
    if (task != null) {
      return of(Sessions.markOf(task));
    } else if (SparkEnv.get() == null) {
      // Expressions are evaluated without an application, so there are no sessions to keep apart.
      return new Author(NO_SESSION, Redaction.ofCurrentSettings());
    }
    Option<SparkSession> active = SparkSession.getActiveSession();
    return active.isDefined() ? of(active.get()) : UNKNOWN;
  }

  /** Call it under that session's settings. */
  public static Author of(SparkSession session) {
    return of(Sessions.markOf(session));
  }

  private static Author of(Sessions.@Nullable Mark mark) {
    return mark == null
        ? UNKNOWN
        : new Author(
            mark.session(), mark.holdsRowData() ? Redaction.ALL : Redaction.ofCurrentSettings());
  }

  public Author hidingConstants() {
    return new Author(session, Redaction.ALL);
  }
}
