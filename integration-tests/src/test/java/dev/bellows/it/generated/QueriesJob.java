package dev.bellows.it.generated;

import dev.bellows.it.Answers;
import dev.bellows.it.Builds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.spark.sql.SparkSession;

/**
 * Runs generated queries, and writes each answer to a file. The arguments are the seed, the first
 * query's number, the number of queries and Spark's major version.
 */
public final class QueriesJob {
  static final String SCHEMA = "SCHEMA ";
  static final String CSV = "CSV ";

  private QueriesJob() {}

  public static void main(String[] args) throws IOException {
    long seed = Long.parseLong(args[0]);
    int first = Integer.parseInt(args[1]);
    int end = first + Integer.parseInt(args[2]);
    SparkSession spark = start();
    Tables.create(spark);
    infer(spark);
    Builds.await();
    infer(spark);
    for (int number = first; number < end; number++) {
      Query query = Query.of(seed, number, Integer.parseInt(args[3]));
      query.settings().forEach(spark.conf()::set);
      Path file = answerFile(Path.of(""), number);
      Files.createDirectories(file.getParent());
      List<String> answer = new ArrayList<>(answer(spark, query));
      if (query.large()) {
        // The first run meets its kernels at some row, or not at all. The second has them
        // throughout.
        Builds.await();
        answer.addAll(answer(spark, query));
      }
      Files.write(file, answer);
    }
    spark.stop();
  }

  private static void infer(SparkSession spark) {
    System.out.println(SCHEMA + Tables.inferredSchema(spark));
    System.out.println(CSV + Tables.readAsCsv(spark));
  }

  static Path answerFile(Path folder, int number) {
    return folder.resolve("answers").resolve(number + ".txt");
  }

  private static SparkSession start() {
    SparkSession spark =
        SparkSession.builder()
            // One task at a time, so that the same one fails first in each JVM.
            .master("local[1]")
            .config("spark.sql.shuffle.partitions", "1")
            .config("spark.sql.session.timeZone", "UTC")
            // Code that does not compile is then an error, and not just slow.
            .config("spark.sql.codegen.fallback", "false")
            .getOrCreate();
    // Many tasks fail on purpose, and their stack traces would fill the log.
    Configurator.setLevel("org.apache.spark", Level.OFF);
    return spark;
  }

  /** Each JVM has written its own files, and a reader's error names one. */
  private static List<String> answer(SparkSession spark, Query query) {
    List<String> answer = Answers.of(() -> spark.sql(query.sql()));
    return Answers.isError(answer)
        ? answer.stream().map(line -> line.replaceAll("file:/\\S+", "FILE")).toList()
        : answer;
  }
}
