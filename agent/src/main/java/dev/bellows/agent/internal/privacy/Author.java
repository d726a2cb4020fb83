package dev.bellows.agent.internal.privacy;

import dev.bellows.agent.internal.spark.Scala;
import org.apache.spark.SparkEnv;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.internal.SQLConf;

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
    if (SparkEnv.get() == null) {
      // Expressions are evaluated without an application, so there are no sessions to keep apart.
      return new Author(NO_SESSION, Redaction.of(SQLConf.get()));
    }
    Sessions.Mark mark = Sessions.markOfThisThread();
    return mark == null ? UNKNOWN : of(mark, SQLConf.get());
  }

  public static Author of(SparkSession session) {
    return of(Sessions.markOf(session), session.sessionState().conf());
  }

  /** That of a physical operator, which in an RDD action need not be the thread's. */
  public static Author ofOperator(Object operator) {
    Object session = Scala.call(operator, "session");
    return session instanceof SparkSession its ? of(its) : current();
  }

  private static Author of(Sessions.Mark mark, SQLConf conf) {
    return new Author(mark.session(), mark.holdsRowData() ? Redaction.ALL : Redaction.of(conf));
  }

  public Author hidingConstants() {
    return new Author(session, Redaction.ALL);
  }
}
