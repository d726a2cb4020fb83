package dev.bellows.it.agent;

import static java.util.stream.Collectors.joining;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.RLike;
import org.apache.spark.sql.execution.ExplainMode;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;

/** What jobs share. They run in a JVM of their own, without JUnit. */
public final class Jobs {
  static final String RESULT = "RESULT ";
  static final Expression COLUMN = new BoundReference(0, DataTypes.StringType, true);

  private Jobs() {}

  /** Prints a value, or the error that took its place. */
  public static void print(String name, Callable<?> work) {
    String value;
    try {
      value = String.valueOf(work.call());
    } catch (Exception thrown) {
      Throwable error = thrown;
      while (error.getCause() != null && String.valueOf(error.getMessage()).startsWith("Job ab")) {
        error = error.getCause();
      }
      value = "ERROR " + error;
    }
    System.out.println(RESULT + name + "\t" + value.replace("\n", "\\n").replace("\r", "\\r"));
  }

  public static void printRows(SparkSession spark, String name, String sql) {
    print(name, () -> spark.sql(sql).collectAsList());
  }

  /** The agent's part of EXPLAIN. Spark's own part names the columns. */
  public static String bellowsSection(Dataset<Row> query) {
    String text = query.queryExecution().explainString(ExplainMode.fromString("simple"));
    return text.substring(text.indexOf("== Bellows =="));
  }

  static String each(int count, String separator, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(joining(separator));
  }

  static Expression literal(String text) {
    return new Literal(UTF8String.fromString(text), DataTypes.StringType);
  }

  static Expression rlike(String pattern) {
    return new RLike(COLUMN, literal(pattern));
  }

  static InternalRow row(String text) {
    return new GenericInternalRow(new Object[] {UTF8String.fromString(text)});
  }

  static long allocatedByThisThread() {
    return ((com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean())
        .getCurrentThreadAllocatedBytes();
  }

  /** The heap in use once garbage, and what waited for that garbage to go, is collected. */
  static long retainedBytes() throws InterruptedException {
    for (int round = 0; round < 3; round++) {
      System.gc();
      Thread.sleep(100);
    }
    // Current usage would include the megabytes that each running thread has since set aside.
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }
}
