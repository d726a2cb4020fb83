package dev.bellows.it.agent;

import static dev.bellows.it.agent.Jobs.COLUMN;
import static dev.bellows.it.agent.Jobs.literal;
import static dev.bellows.it.agent.Jobs.print;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.SparkJvm;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.function.Predicate;
import jdk.jfr.consumer.RecordedEvent;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.RegExpReplace;
import org.apache.spark.sql.catalyst.expressions.StringSplit;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.UTF8String;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import scala.Option;

/** What the agent allocates for a row, and what it keeps. */
class MemoryIT {
  private static final int PATTERNS = 100_000;

  /** With its result, this is about as much as the budget for scratch holds in a heap of 1 GB. */
  private static final int HUGE_ROW = 9_000_001;

  private static final int OFF_HEAP_ROWS = 1_000_000;
  private static final int KEYWORD_LISTS = 4;
  private static final int USES_OF_A_LIST = 4;
  private static final long MB = 1 << 20;

  private static Results results;

  @BeforeAll
  static void run() {
    SparkJvm jvm = SparkJvm.on(Sparks.newest()).quickStart().withAgent().eager().recording();
    results = new Results(jvm.run(Job.class));
  }

  @Test
  void offHeapRowsReachKernelsWithoutAllocationEvenWithoutEscapeAnalysis() {
    // A hot pattern is compiled to a class, once. The smallest object would be 16 bytes a row.
    assertThat(number("rlike bytes")).isLessThan(4 * OFF_HEAP_ROWS);
    assertThat(number("cast bytes")).isLessThan(OFF_HEAP_ROWS);
  }

  @Test
  void aHugeRowIsAnsweredAndItsScratchIsNotKept() {
    assertThat(results.get("huge")).isEqualTo("[true, " + (HUGE_ROW - 2) + ", 2]");
    assertThat(results.total("kernelRows", "x\\d+y")).isEqualTo(3);
    assertThat(number("kept after huge")).isLessThan(4 * MB);
  }

  @Test
  void manyPatternsLeaveLittleBehindAndAreAllCounted() {
    assertThat(number("matches")).isEqualTo(PATTERNS);
    assertThat(number("kept after patterns")).isLessThan(64 * MB);
    assertThat(number("classes after patterns")).isLessThan(1000);
    long counted = 0;
    for (String route : List.of("kernelRows", "stockRows")) {
      counted += results.total(route, event -> event.getString("pattern").startsWith("user"));
    }
    assertThat(results.events("Status"))
        .noneMatch(event -> event.getString("status").equals("dropped"));
    assertThat(counted).isEqualTo(PATTERNS);
  }

  /** Building allocates megabytes. A later use pays only for Spark's own compile, in its sample. */
  @Test
  void largeKernelsAreCompiledOnce() {
    Predicate<RecordedEvent> lists = event -> event.getString("pattern").startsWith("keywords|");

    assertThat(results.total("kernelRows", lists) + results.total("sampledRows", lists))
        .as("uses that ran a kernel")
        .isEqualTo(KEYWORD_LISTS * USES_OF_A_LIST);
    assertThat(number("most bytes of a later use"))
        .isLessThan(number("fewest bytes of a first use") / 4);
  }

  private static long number(String name) {
    return Long.parseLong(results.get(name));
  }

  public static final class Job {
    /** Keeps sites reachable, as a running task does. */
    private static final List<Expression> IN_USE = new ArrayList<>();

    public static void main(String[] args) throws InterruptedException {
      offHeap("rlike bytes", Jobs.rlike("0\\d:"));
      offHeap("cast bytes", new Cast(COLUMN, DataTypes.TimestampType, Option.apply("Asia/Tokyo")));
      hugeRow();
      manyPatterns();
      keywordLists();
    }

    private static void offHeap(String name, Expression expression) {
      UnsafeProjection projection = UnsafeProjection.create(expression);
      UTF8String text = offHeap("2021-03-04 05:06:07.000000");
      InternalRow row = new GenericInternalRow(new Object[] {text});
      long before = 0;
      for (int i = -OFF_HEAP_ROWS / 10; i < OFF_HEAP_ROWS; i++) {
        before = i == 0 ? Jobs.allocatedByThisThread() : before;
        for (int digit = 1, rest = Math.abs(i); digit <= 6; digit++, rest /= 10) {
          Platform.putByte(
              null, text.getBaseOffset() + text.numBytes() - digit, (byte) ('0' + rest % 10));
        }
        projection.apply(row);
      }
      long bytes = Jobs.allocatedByThisThread() - before;
      print(name, () -> bytes);
    }

    private static void hugeRow() throws InterruptedException {
      Expression match = Jobs.rlike("x\\d+y");
      Expression replace = new RegExpReplace(COLUMN, literal("x\\d+y"), literal("#"));
      Expression split = new StringSplit(COLUMN, literal("x\\d+y"));
      IN_USE.addAll(List.of(match, replace, split));
      long before = Jobs.retainedBytes();
      InternalRow row =
          new GenericInternalRow(new Object[] {offHeap("x1 ".repeat(HUGE_ROW / 3 - 1) + " x1y")});
      print(
          "huge",
          () ->
              List.of(
                  match.eval(row),
                  ((UTF8String) replace.eval(row)).numBytes(),
                  ((ArrayData) split.eval(row)).numElements()));
      print("kept after huge", () -> Jobs.retainedBytes() - before);
    }

    private static void manyPatterns() throws InterruptedException {
      long before = Jobs.retainedBytes();
      int classes = loadedClasses();
      print(
          "matches",
          () -> {
            int matches = 0;
            for (int i = 0; i < PATTERNS; i++) {
              Object found = Jobs.rlike("user" + i + "=\\d+").eval(Jobs.row("a user" + i + "=5"));
              matches += (Boolean) found ? 1 : 0;
            }
            return matches;
          });
      print("kept after patterns", () -> Jobs.retainedBytes() - before);
      print("classes after patterns", () -> loadedClasses() - classes);
    }

    /** Each evaluation is of a new expression, as in a new task. */
    private static void keywordLists() {
      LongSummaryStatistics firstUses = new LongSummaryStatistics();
      LongSummaryStatistics laterUses = new LongSummaryStatistics();
      for (int use = 0; use < USES_OF_A_LIST * KEYWORD_LISTS; use++) {
        Random random = new Random(use % KEYWORD_LISTS);
        String keywords =
            random
                .longs(2000, 0, 1L << 40)
                .mapToObj(n -> Long.toString(n, 36))
                .collect(joining("|"));
        Expression match = Jobs.rlike("keywords|" + keywords);
        long before = Jobs.allocatedByThisThread();
        match.eval(Jobs.row("none"));
        (use < KEYWORD_LISTS ? firstUses : laterUses).accept(Jobs.allocatedByThisThread() - before);
      }
      print("fewest bytes of a first use", firstUses::getMin);
      print("most bytes of a later use", laterUses::getMax);
    }

    private static int loadedClasses() {
      return ManagementFactory.getClassLoadingMXBean().getLoadedClassCount();
    }

    private static UTF8String offHeap(String text) {
      UTF8String onHeap = UTF8String.fromString(text);
      long address = Platform.allocateMemory(onHeap.numBytes());
      onHeap.writeToMemory(null, address);
      return UTF8String.fromAddress(null, address, onHeap.numBytes());
    }

    private Job() {}
  }
}
