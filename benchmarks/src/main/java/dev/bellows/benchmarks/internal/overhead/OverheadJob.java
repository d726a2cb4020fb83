package dev.bellows.benchmarks.internal.overhead;

import static dev.bellows.benchmarks.internal.tables.Sql.each;

import dev.bellows.benchmarks.internal.options.Size;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.StreamingQuery;

/**
 * One part of {@link OverheadSuite}: {@code OverheadJob PART SIZE}. It prints each {@link Duel}.
 *
 * <p>"Without" is {@code spark.bellows.enabled=false} in the same JVM, which runs stock Spark's
 * generated code, so that both sides meet the same machine.
 */
public final class OverheadJob {
  static final String ANSWER = "ANSWER ";

  private static final String ENABLED = "spark.bellows.enabled";
  private static final String LINE =
      "concat('2021-03-04 INFO [pool-', id % 8, '] org.example.Server: request ', md5(string(id)), ' took ', id % 5000, ' ms', if(id % 9 = 0, ' for a@example.org', ''))";
  private static final String STAMP = "string(timestamp_seconds(1600000000 + id * 97))";
  private static final String EMAIL = "s rlike r'[\\w.+-]+@[\\w-]+\\.[\\w.]+'";
  private static final int BATCHES = 30;

  private final SparkSession spark = SparkSession.builder().getOrCreate();
  private final Size size;

  private OverheadJob(Size size) {
    this.size = size;
  }

  public static void main(String[] args) {
    OverheadJob job = new OverheadJob(Size.decode(args[1]));
    switch (args[0]) {
      case "first" -> job.first();
      case "declined" -> job.declined();
      case "sampling" -> job.sampling();
      case "shadow" -> job.shadow();
      case "wide" -> List.of(70, 300).forEach(job::wide);
      case "streaming" -> job.streaming();
      case "huge" -> job.huge();
      case "comet" -> job.comet();
      default -> throw new IllegalArgumentException("No part is called " + args[0]);
    }
    job.spark.stop();
  }

  private void first() {
    System.out.println(
        ANSWER
            + answer(
                "select " + EMAIL + ", timestamp(s) from (select " + STAMP + " s from range(3))"));
    Runtime.getRuntime().halt(0);
  }

  private void declined() {
    table(500_000, "concat(id % 24, ':', id % 59, ':', id % 53, '.', id)");
    compare("Every row declined: a cast of times without a date", 41, sum("second(timestamp(s))"));
    table(500_000, "concat(string(x'FF'), id, ' ms')");
    compare(
        "Every row declined: `regexp_replace` on invalid UTF-8",
        41,
        sum("regexp_replace(s, ' ms', '')"));
  }

  private void sampling() {
    table(1_000_000, LINE);
    sampling("a pattern on which Spark is far slower", EMAIL);
    table(1_000_000, STAMP);
    sampling("a cast", "timestamp(s)");
  }

  private void sampling(String name, String expression) {
    duel(
        "Default sampling against `sample=0`: " + name,
        5,
        61,
        with -> {
          spark.conf().set("spark.bellows.sample", with ? "auto" : "0");
          return answer(sum(expression));
        });
  }

  private void shadow() {
    spark.conf().set("spark.bellows.shadow", true);
    table(300_000, LINE);
    compare("`shadow=true`: `regexp_extract`", 31, sum("regexp_extract(s, r'(\\d+) ms', 1)"));
    table(300_000, STAMP);
    compare("`shadow=true`: a cast", 31, sum("timestamp(s)"));
  }

  private void wide(int width) {
    table(30_000, STAMP);
    String columns =
        each(
            width,
            ", ",
            i ->
                i % 2 == 0
                    ? "s rlike ':%02d$|x%d'".formatted(i % 60, i)
                    : "timestamp(concat(s, '." + i + "'))");
    duel(
        "A projection of " + width + " casts and patterns",
        1,
        7,
        with -> {
          spark.conf().set(ENABLED, with);
          spark.sql("select " + columns + " from t").write().format("noop").mode("append").save();
          return "written";
        });
    String branches =
        each(width, " ", i -> "when s rlike '^%d-' then %d".formatted(2021 - width + i, i));
    compare("A `CASE` of " + width + " `rlike` branches", 7, sum("case " + branches + " end"));
  }

  private void streaming() {
    duel(BATCHES + " streaming batches of 100 rows in 8 tasks", 3, 21, this::stream);
  }

  private Object stream(boolean with) {
    spark.conf().set(ENABLED, with);
    spark.conf().set("spark.sql.streaming.forceDeleteTempCheckpointLocation", true);
    try {
      StreamingQuery query =
          spark
              .readStream()
              .format("rate-micro-batch")
              .option("rowsPerBatch", 100)
              .option("numPartitions", 8)
              .load()
              .selectExpr("value id")
              .selectExpr(LINE + " s", STAMP + " t")
              .selectExpr(
                  EMAIL, "regexp_extract(s, r'(\\d+) ms', 1)", "split(s, ' ')", "timestamp(t)")
              .writeStream()
              .format("noop")
              .start();
      while (query.isActive() && query.recentProgress().length < BATCHES) {
        LockSupport.parkNanos(2_000_000);
      }
      query.stop();
      return query.exception().isEmpty();
    } catch (TimeoutException e) {
      throw new IllegalStateException(e);
    }
  }

  private void huge() {
    for (int megabytes : List.of(10, 100)) {
      String row = "repeat('x1 ', " + size.rows(megabytes * 1_000_000L) / 3 + " + int(id))";
      compare(
          "One row of " + megabytes + " MB",
          7,
          "select " + row + " rlike r'x\\d+ y' from range(1)");
    }
  }

  private void comet() {
    table(500_000, LINE);
    compare("`rlike`, an e-mail pattern", 3, sum(EMAIL));
    compare("`regexp_extract`", 3, sum("regexp_extract(s, r'(\\d+) ms', 1)"));
    compare("`regexp_replace`", 3, sum("regexp_replace(s, r'\\d+', '#')"));
    compare("`split`", 3, sum("split(s, r'\\s+')"));
    table(500_000, STAMP);
    compare("A cast to TIMESTAMP", 3, sum("timestamp(s)"));
    compare("`to_timestamp` with a format", 3, sum("to_timestamp(s, 'yyyy-MM-dd HH:mm:ss')"));
  }

  private void table(int rows, String column) {
    spark
        .range(0, size.rows(rows), 1, 1)
        .selectExpr(column + " s")
        .write()
        .mode("overwrite")
        .parquet("t");
    spark.read().parquet("t").createOrReplaceTempView("t");
  }

  private void compare(String name, int rounds, String query) {
    duel(
        name,
        Math.min(5, 1 + rounds / 3),
        rounds,
        with -> {
          spark.conf().set(ENABLED, with);
          return answer(query);
        });
  }

  private void duel(String name, int warmUps, int usualRounds, Function<Boolean, Object> work) {
    System.out.println(Duel.of(name, warmUps, size.roundsOr(usualRounds), work).encode());
  }

  private Object answer(String query) {
    return spark.sql(query).collectAsList().toString();
  }

  private static String sum(String expression) {
    return "select sum(hash(" + expression + ")) from t";
  }
}
