package dev.bellows.benchmarks.internal.savings;

import dev.bellows.benchmarks.internal.timing.TaskTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.sql.SparkSession;

/**
 * Runs jobs with the agent off, on and in shadow mode, in turns: {@code SavingsJob JOB...}. A job
 * is statements between {@link #SEPARATOR}s, of which the last is measured.
 *
 * <p>Each warm round prints the job's place, its tasks' processor seconds with the agent off and
 * on, and the seconds and the share that {@code bellows()} reports. One JVM runs all three, since
 * the JIT can make Java's matcher twice as fast in one JVM as in the next.
 */
public final class SavingsJob {
  static final String PREFIX = "SAVINGS ";
  static final String SEPARATOR = "\f";

  private static final int COLD_ROUNDS = 2;
  private static final int WARM_ROUNDS = 3;
  private static final String SAVED =
      "select nvl(sum(seconds_saved), double('NaN')), nvl(sum(share_saved), double('NaN')) from bellows('last')";

  private SavingsJob() {}

  public static void main(String[] jobs) throws TimeoutException {
    SparkSession spark = SparkSession.builder().getOrCreate();
    spark.sparkContext().setLogLevel("ERROR");
    TaskTime nanos = TaskTime.listenTo(spark.sparkContext(), TaskMetrics::executorCpuTime);
    try {
      for (int job = 0; job < jobs.length; job++) {
        measure(spark.newSession(), job, List.of(jobs[job].split(SEPARATOR, -1)), nanos);
      }
    } finally {
      spark.stop();
    }
  }

  private static void measure(
      SparkSession session, int job, List<String> statements, TaskTime nanos)
      throws TimeoutException {
    statements.subList(0, statements.size() - 1).forEach(session::sql);
    String query = statements.get(statements.size() - 1);
    for (int round = 0; round < COLD_ROUNDS + WARM_ROUNDS; round++) {
      List<Double> seconds = new ArrayList<>();
      for (String mode : List.of("off", "on", "shadow")) {
        session.conf().set("spark.bellows.enabled", !mode.equals("off"));
        session.conf().set("spark.bellows.shadow", mode.equals("shadow"));
        nanos.take();
        session.sql(query).collectAsList();
        seconds.add(nanos.take() / 1e9);
      }
      if (round >= COLD_ROUNDS) {
        String saved = session.sql(SAVED).first().mkString(" ");
        System.out.println(
            PREFIX + job + " " + seconds.get(0) + " " + seconds.get(1) + " " + saved);
      }
    }
  }
}
