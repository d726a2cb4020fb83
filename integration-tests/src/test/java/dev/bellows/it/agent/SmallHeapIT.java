package dev.bellows.it.agent;

import static dev.bellows.it.agent.Jobs.each;
import static dev.bellows.it.agent.Jobs.printRows;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.SparkJvm;
import java.util.Random;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Eight threads in a heap of 512 MB, which ends the JVM at its first OutOfMemoryError. */
class SmallHeapIT {
  private static final int LAMBDAS = 64;
  private static final int LISTS = 12;

  private static Results results;

  @BeforeAll
  static void run() {
    SparkJvm jvm =
        SparkJvm.on(Sparks.newest())
            .quickStart()
            .withAgent()
            .recording()
            .flags("-Xmx512m", "-XX:+ExitOnOutOfMemoryError", "-Dspark.master=local[8]");
    results = new Results(jvm.run(Job.class));
  }

  @Test
  void memosOfAllThreadsAndLambdasFitAndLeaveRoomForTheNextQuery() {
    assertThat(results.get("lambdas")).isEqualTo("[[0]]");
    assertThat(results.total("memoRows", event -> event.getString("pattern").startsWith("word")))
        .isPositive();
    assertThat(results.total("memoRows", "after|7$")).isGreaterThan(10_000);
  }

  @Test
  void rowsThatNeedMoreStackThanTheBudgetHasGoToSparkWithoutAnAlarm() {
    assertThat(results.get("huge")).isEqualTo("[[24]]");
    assertThat(results.total("stockRows", Job.BASE_64)).isEqualTo(8);
    assertThat(results.events("Mismatch")).isEmpty();
  }

  @Test
  void kernelsBeyondTheBudgetAreLeftToSparkAndTheRestAreShared() {
    assertThat(results.get("lists")).isEqualTo("[[" + 8 * LISTS + "]]");
    assertThat(results.events("Reroute"))
        .filteredOn(event -> event.getString("reason").contains("no room"))
        .hasSizeBetween(1, LISTS - 1);
    assertThat(results.log()).filteredOn(line -> line.contains("share of the heap")).hasSize(1);
    assertThat(results.total("kernelRows", "after lists|7$")).isPositive();
  }

  public static final class Job {
    static final String BASE_64 = "^data:(\\w+);(?:[A-Z0-9]{4})*(?:[A-Z0-9]{2}==|[A-Z0-9]{3}=)?$";

    public static void main(String[] args) {
      SparkSession spark = SparkSession.builder().getOrCreate();
      // With a set rate, the first row meets its kernel, and so every site has a memo.
      spark.conf().set("spark.bellows.sample", 4096);
      printRows(
          spark,
          "lambdas",
          "select greatest("
              + each(LAMBDAS, ", ", "count_if(exists(a, x -> x rlike 'word%d[0-9]'))"::formatted)
              + ") from (select array(concat(repeat('lorem ipsum ', 75), pmod(hash(id), 2000))) a from range(0, 24000, 1, 8) where rand(1) >= 0)");

      printRows(
          spark,
          "after",
          "select count_if(string(id % 50) rlike 'after|7$') from range(0, 20000, 1, 1)");
      spark.conf().unset("spark.bellows.sample");
      printRows(
          spark,
          "huge",
          "select sum(length(regexp_extract(concat('data:png;', repeat(concat('QUJ', id), 1000000)), r'%s', 1))) from range(0, 8, 1, 8)"
              .formatted(BASE_64));
      spark.conf().set("spark.bellows.adaptive", false);
      printRows(
          spark,
          "lists",
          "select sum("
              + each(
                  LISTS, " + ", list -> "int(concat('hit', id) rlike '" + keywords(list) + "|hit')")
              + ") from range(0, 8, 1, 8)");
      printRows(
          spark,
          "after lists",
          "select count_if(string(id) rlike 'after lists|7$') from range(0, 1000, 1, 1)");
      spark.stop();
    }

    private static String keywords(int seed) {
      return new Random(seed)
          .longs(1000, 0, 1L << 40)
          .mapToObj(n -> Long.toString(n, 36))
          .collect(joining("|"));
    }

    private Job() {}
  }
}
