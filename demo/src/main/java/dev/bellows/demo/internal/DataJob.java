package dev.bellows.demo.internal;

import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** A plain Spark job, which knows nothing of Bellows: it turns a JSON or CSV file into Parquet. */
public final class DataJob {
  private DataJob() {}

  public static void main(String[] args) {
    DataSession.run(
        args,
        session -> {
          for (int round = 0; round < Workload.ROUNDS; round++) {
            convert(session);
          }
        });
  }

  private static void convert(DataSession session) {
    SparkSession spark = session.spark();
    StructType schema =
        Stopwatch.measure(
            spark,
            DataStep.INFER,
            () -> session.reader().load(session.file()).schema(),
            StructType::json);
    Stopwatch.measure(
        spark,
        DataStep.READ,
        () -> read(session, schema).selectExpr("count(*)", "sum(hash(*))").first(),
        Row::toString);
    Stopwatch.measure(
        spark,
        DataStep.WRITE,
        () -> {
          String folder = session.file() + ".parquet";
          read(session, schema).write().mode("overwrite").parquet(folder);
          return folder;
        },
        folder -> digest(spark.read().parquet(folder)));
  }

  /** The columns are numbered, since a file's own names may hold any character. */
  private static Dataset<Row> read(DataSession session, StructType schema) {
    String[] names =
        IntStream.range(0, schema.size()).mapToObj(i -> "c" + i).toArray(String[]::new);
    return session.reader().schema(schema).load(session.file()).toDF(names);
  }

  /** Adds up a hash of each row's bytes. SQL's {@code hash} would miss a NULL that has moved. */
  private static String digest(Dataset<Row> written) {
    long sum =
        written
            .queryExecution()
            .toRdd()
            .toJavaRDD()
            .map(row -> (long) row.hashCode())
            .fold(0L, Long::sum);
    return written.schema().json() + sum;
  }
}
