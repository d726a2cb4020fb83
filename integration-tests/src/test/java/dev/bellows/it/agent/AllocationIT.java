package dev.bellows.it.agent;

import static dev.bellows.it.agent.Jobs.print;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Builds;
import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.SparkJvm;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.debug.package$;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * Whole queries over Parquet allocate nothing for a row once C2 has compiled them. That rests on
 * its escape analysis, which a small change to the guard's shape can defeat.
 */
@Isolated("C2 has only so many runs to compile each query")
class AllocationIT {
  private static final int ROWS = 500_000;

  /** Half of the smallest object. */
  private static final long ALLOWED_BYTES = 8;

  private static final List<String> EXPRESSIONS =
      List.of(
          "whole rlike '-0[1-5] .*7$'",
          "gaps rlike '-0[1-5] .*7$'",
          "cast(whole as timestamp)",
          "cast(gaps as date)",
          "to_timestamp(whole, 'yyyy-MM-dd HH:mm:ss')",
          "unix_timestamp(gaps, 'yyyy-MM-dd HH:mm:ss')");

  /** A split under two pieces, under a piece and in the open, in two branches, and a list. */
  private static final List<String> SHARING =
      List.of(
          "split(whole, '[- ]')[1], size(split(whole, '[- ]'))",
          "split(whole, '[: ]')[0], split(whole, '[: ]')",
          "if(gaps rlike '[0-4]$', split(whole, '[-:]')[0], split(whole, '[-:]')[1])",
          Jobs.each(6, " or ", i -> "whole rlike '(?i)a long pattern that no row has|" + i + "x'"));

  private static final int LONG_ROWS = 20_000;
  private static final int LONG_ROW_BYTES = 2000;

  /** Each call changes every row. */
  private static final String CHAIN =
      "translate(upper(regexp_replace(lower(line), '[0-4]+:', '#')), 'W', '_')";

  private static Results results;

  @BeforeAll
  static void run() {
    results =
        new Results(
            SparkJvm.on(Sparks.newest())
                .withAgent()
                .flags("-Dspark.master=local[1]")
                .run(Job.class));
  }

  @ParameterizedTest
  @FieldSource("EXPRESSIONS")
  void aRowCostsNoBytesBeyondTheScans(String expression) {
    assertThat(Long.parseLong(results.get(expression))).isLessThan(ALLOWED_BYTES);
  }

  @ParameterizedTest
  @FieldSource("SHARING")
  void bytesSavedAreWithinAQuarterOfTheMeasuredDifference(String expressions) {
    assertThat(Double.parseDouble(results.get(expressions))).isBetween(0.75, 1.25);
  }

  @Test
  void aChainOfLentResultsMakesNoCopyOfALongRow() {
    assertThat(Long.parseLong(results.get("chain"))).isLessThan(LONG_ROW_BYTES / 4);
    assertThat(Long.parseLong(results.get("stock chain"))).isGreaterThan(4 * LONG_ROW_BYTES);
  }

  @Test
  void aNullIsReadAsAnEmptyStringOnlyIfGuardsAloneLookAtIt() {
    assertThat(results.get("guards alone")).isEqualTo("true");
    assertThat(results.get("others too")).isEqualTo("false");
  }

  @Test
  void aColumnThatTurnsMostlyNullIsStillReadRight() {
    assertThat(results.get("sparse")).isEqualTo("[[600,600,400,100]]");
  }

  public static final class Job {
    private static final int MOST_RUNS = 45;
    private static final int RUNS_PER_CLASS = 15;
    private static final int SCAN_RUNS = 10;
    private static final Map<String, Long> SCANS = new HashMap<>();

    private static SparkSession spark;

    public static void main(String[] args) {
      spark = SparkSession.builder().config("spark.sql.adaptive.enabled", false).getOrCreate();
      spark
          .range(0, ROWS, 1, 1)
          .selectExpr("id", "string(timestamp_seconds(1600000000 + id * 61)) whole")
          .selectExpr("whole", "if(id % 50 = 0, null, whole) gaps")
          .write()
          .parquet("rows");
      List.of("whole", "gaps").forEach(column -> SCANS.put(column, scanBytes(column)));
      readADictionary();
      for (String expression : EXPRESSIONS) {
        print(expression, () -> extraBytesPerRow(expression));
      }
      SHARING.forEach(expressions -> print(expressions, () -> reportedOverMeasured(expressions)));
      measureAChain();
      print("guards alone", () -> isRewritten("gaps rlike 'a+', gaps is null"));
      print("others too", () -> isRewritten("gaps rlike 'a+', reverse(gaps)"));
      spark
          .range(0, 1000, 1, 1)
          .selectExpr("if(id div 100 in (1, 2, 3, 7), null, string(id)) s")
          .write()
          .parquet("sparse");
      Jobs.printRows(
          spark,
          "sparse",
          "select count(s rlike '^$'), count_if(s rlike '.'), count_if(s is null), count_if(s rlike '^9..') from parquet.`sparse`");
      spark.stop();
    }

    private static void measureAChain() {
      spark
          .range(0, LONG_ROWS, 1, 1)
          .selectExpr("rpad(concat(id, '0:'), " + LONG_ROW_BYTES + ", ' Some Words') line")
          .write()
          .parquet("long");
      long scan = Math.min(allocatedBy("line", "long"), allocatedBy("line", "long"));
      // The first run earns the kernels.
      allocatedBy(CHAIN, "long");
      print("chain", () -> (allocatedBy(CHAIN, "long") - scan) / LONG_ROWS);
      spark.conf().set("spark.bellows.enabled", false);
      print("stock chain", () -> (allocatedBy(CHAIN, "long") - scan) / LONG_ROWS);
      spark.conf().set("spark.bellows.enabled", true);
    }

    private static long scanBytes(String column) {
      long least =
          LongStream.range(0, SCAN_RUNS)
              .map(run -> allocatedBy(column + " is null"))
              .min()
              .orElseThrow();
      if (least < ROWS) {
        throw new IllegalStateException("The tasks' threads were not found");
      }
      return least;
    }

    /** The JIT then knows Spark's vectors as an executor's does, with two ways to a string. */
    private static void readADictionary() {
      spark.range(0, ROWS, 1, 1).selectExpr("string(id % 100) s").write().parquet("few");
      spark.sql("select sum(hash(s)) from parquet.`few`").collectAsList();
    }

    /**
     * The least of as many runs as the JIT needs. Rarely it settles on code that keeps the string,
     * so a number in the query gives it a new generated class. A bad shape fails in all of them.
     */
    private static long extraBytesPerRow(String expression) {
      long scanBytes = SCANS.get(expression.contains("gaps") ? "gaps" : "whole");
      long least = Long.MAX_VALUE;
      for (int run = 0; run < MOST_RUNS && least >= ALLOWED_BYTES; run++) {
        long bytes = allocatedBy(expression + ", " + run / RUNS_PER_CLASS);
        least = Math.min(least, (bytes - scanBytes) / ROWS);
      }
      return least;
    }

    private static double reportedOverMeasured(String expressions) {
      spark.conf().set("spark.bellows.enabled", false);
      long stock = Math.min(allocatedBy(expressions), allocatedBy(expressions));
      spark.conf().set("spark.bellows.enabled", true);
      // The first run earns the kernels, and the second those for the work that they share.
      allocatedBy(expressions);
      allocatedBy(expressions);
      long before = bytesSaved();
      long measured = stock - allocatedBy(expressions);
      return (double) (bytesSaved() - before) / measured;
    }

    private static long bytesSaved() {
      return spark.sql("select sum(bytes_saved) from bellows()").first().getLong(0);
    }

    private static long allocatedBy(String expression) {
      return allocatedBy(expression, "rows");
    }

    private static long allocatedBy(String expression, String table) {
      Builds.await();
      long before = allocatedByTasks();
      spark
          .sql("select sum(hash(" + expression + ")) from parquet.`" + table + "`")
          .collectAsList();
      return allocatedByTasks() - before;
    }

    private static long allocatedByTasks() {
      var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
      return Thread.getAllStackTraces().keySet().stream()
          .filter(thread -> thread.getName().startsWith("Executor task "))
          .mapToLong(thread -> threads.getThreadAllocatedBytes(thread.getId()))
          .sum();
    }

    private static boolean isRewritten(String columns) {
      var plan =
          spark.sql("select " + columns + " from parquet.`rows`").queryExecution().executedPlan();
      return package$.MODULE$.codegenString(plan).contains("bellowsNulls");
    }

    private Job() {}
  }
}
