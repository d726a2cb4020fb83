package dev.bellows.it.plugin;

import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.RLike;

/** Runs a query in one application after another, as a notebook does, and prints the table. */
public final class PluginJob {
  static final int ROWS = 20_000;

  /** A system property: the job makes an expression before it starts Spark. */
  static final String EARLY_EXPRESSION = "test.earlyExpression";

  /** A system property: the folder in which the plugin finds {@code bin/java}. */
  static final String JAVA_HOME = "test.javaHome";

  /** A system property: later applications do not name the plugin. */
  static final String ONLY_THE_FIRST = "test.onlyTheFirst";

  private PluginJob() {}

  /** Each argument is the {@code record} setting of one application. */
  public static void main(String[] recordings) throws ClassNotFoundException {
    if (Boolean.getBoolean(EARLY_EXPRESSION)) {
      System.out.println(new RLike(Literal.fromObject("a"), Literal.fromObject("a")));
    }
    // So does enableHiveSupport.
    Class.forName("org.apache.spark.sql.internal.BaseSessionStateBuilder");
    System.setProperty("java.home", System.getProperty(JAVA_HOME, System.getProperty("java.home")));
    for (String recording : recordings) {
      SparkSession spark =
          SparkSession.builder()
              .config("spark.bellows.record", recording)
              .config("spark.bellows.sample", 4096)
              .getOrCreate()
              .newSession();
      spark.sql("SET spark.bellows.record=from-a-session");
      long sevens =
          spark
              .range(ROWS)
              .selectExpr("named_struct('text', concat('row ', id)) AS row")
              .localCheckpoint()
              .where("row.text RLIKE '7$'")
              .count();
      System.out.println("ANSWER " + sevens);
      for (Row line : spark.sql("SELECT * FROM bellows()").collectAsList()) {
        System.out.println("TABLE " + line.mkString(" | "));
      }
      spark.stop();
      if (Boolean.getBoolean(ONLY_THE_FIRST)) {
        System.clearProperty("spark.plugins");
      }
    }
  }
}
