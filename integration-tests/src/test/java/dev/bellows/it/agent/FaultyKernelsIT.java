package dev.bellows.it.agent;

import static dev.bellows.it.agent.Jobs.literal;
import static dev.bellows.it.agent.Jobs.print;
import static dev.bellows.it.agent.Jobs.printRows;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Builds;
import dev.bellows.it.FaultyAgent;
import dev.bellows.it.Sparks;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.SparkJvm;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.If;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.RLike;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.ObjectType;
import org.apache.spark.unsafe.types.UTF8String;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the shaded jar on kernels that are wrong, throw, decline or dawdle. */
class FaultyKernelsIT {
  private static final int ROWS = 100_000;
  private static final String RIGHT = "[[" + ROWS / 10 + "]]";

  private static Outcome outcome;
  private static Results results;

  @BeforeAll
  static void run() throws IOException {
    outcome =
        SparkJvm.on(Sparks.newest())
            .quickStart()
            .flags(FaultyAgent.flag(), "-Dspark.master=local[2,3]")
            .recording()
            .run(Job.class);
    results = new Results(outcome);
  }

  @Test
  void aWrongAnswerAmongTheFirstRowsChangesNothingAndRetiresTheKernelForGood() {
    assertThat(results.get("wrong")).isEqualTo(RIGHT);
    assertThat(results.get("wrong again")).isEqualTo(RIGHT);
    assertThat(results.total("kernelRows", "wrong|7$")).isZero();
    assertThat(results.total("stockRows", "wrong|7$")).isEqualTo(2 * ROWS);
    assertThat(results.total("mismatches", "wrong|7$")).isOne();
    assertThat(results.events("Mismatch", "wrong|7$"))
        .singleElement()
        .matches(event -> event.getLong("rowLength") == "secret-40".length());
    assertThat(results.log())
        .filteredOn(line -> line.contains("'wrong|7$'"))
        .first()
        .asString()
        .contains("retired");
    assertThat(results.log())
        .filteredOn(line -> line.contains("kernel for rlike 'wrong"))
        .hasSize(1);
  }

  @Test
  void aKernelThatGoesWrongLaterFailsItsQueryThoughTheTaskIsRetriedOrErrorsAreCaught() {
    for (String query : List.of("late", "late under try", "late in a lambda")) {
      assertThat(results.get(query))
          .as(query)
          .startsWith("ERROR")
          .contains("spark.bellows.rlike.enabled=false", "Run the application again")
          .doesNotContain("7$");
    }
    assertThat(results.get("late on the driver")).contains("spark.bellows.rlike.enabled=false");
    assertThat(results.events("Mismatch", "late|7$")).hasSize(1);
    assertThat(results.total("kernelRows", "late|7$")).isBetween(9_000L, 15_000L);
    assertThat(results.get("late again")).isEqualTo(RIGHT);
  }

  @Test
  void aQueryThatIsPastItsUncheckedRowsFailsTooAndCommitsNothing() {
    assertThat(results.get("past"))
        .startsWith("ERROR")
        .contains("spark.bellows.rlike.enabled=false");
    assertThat(results.get("past committed")).isEqualTo("false");
  }

  @Test
  void aFailedDataFrameDoesNotAnswerFromItsShuffleFiles() {
    assertThat(List.of(results.get("collected 0"), results.get("collected 1")))
        .allMatch(error -> error.contains("spark.bellows.rlike.enabled=false"));
  }

  @Test
  void aSampleCatchesAWrongRecordOfAJsonFile() {
    assertThat(results.get("wrong record")).isEqualTo("[[1,2]]");
    assertThat(results.events("Mismatch", "STRUCT<INT, INT>")).hasSize(1);
    assertThat(results.total("kernelRows", "STRUCT<INT, INT>")).isZero();
  }

  @Test
  void aSampleCatchesARecordThatWouldHaveBeenKeptFromInference() {
    assertThat(results.get("wrong inference")).isEqualTo("struct<t:string>");
    assertThat(results.events("Mismatch", "inferTimestamp")).hasSize(1);
  }

  @Test
  void aSampleCatchesAWrongLineOfACsvFile() {
    assertThat(results.get("wrong line")).isEqualTo("[[1,2]]");
    assertThat(results.events("Mismatch", "STRUCT<BIGINT, BIGINT>")).hasSize(1);
    assertThat(results.total("kernelRows", "STRUCT<BIGINT, BIGINT>")).isZero();
  }

  @Test
  void aSampleCatchesALineThatWouldHaveBeenKeptFromInference() {
    assertThat(results.get("wrong types")).isEqualTo("struct<_c0:string>");
    assertThat(results.events("Mismatch"))
        .filteredOn(event -> event.getString("function").equals("infer_csv"))
        .hasSize(1);
  }

  @Test
  void aSessionMayChooseToGoOn() {
    assertThat(results.get("late with uptime")).startsWith("[[");
    assertThat(results.events("Mismatch", "late|uptime|7$")).hasSize(1);
    assertThat(results.log())
        .anyMatch(line -> line.contains("'late|uptime|7$' that were not checked"));
  }

  @Test
  void shadowNoticesAScanThatHandsOutTheWrongEntry() {
    assertThat(results.get("wrong scan")).isEqualTo(RIGHT);
    assertThat(results.events("Mismatch", "scanned|7$")).hasSize(1);
  }

  @Test
  void anExceptionGivesThatRowSparksAnswer() {
    assertThat(results.get("throwing")).isEqualTo(RIGHT);
    assertThat(results.total("kernelRows", "throwing|7$")).isEqualTo(5000);
    assertThat(results.events("Mismatch", "throwing|7$"))
        .extracting(event -> event.getString("cause"))
        .containsExactly(NumberFormatException.class.getName());
  }

  @Test
  void noLogLineErrorOrEventHoldsARow() throws IOException {
    Pattern row = Pattern.compile("secret-\\d");

    assertThat(outcome.stderr()).contains("Bellows retired").doesNotContainPattern(row);
    assertThat(outcome.stdout()).doesNotContainPattern(row);
    assertThat(Files.readString(outcome.recording(), ISO_8859_1))
        .contains("wrong|7$")
        .doesNotContainPattern(row);
  }

  @Test
  void shadowFindsASingleWrongRowAndUsesSparksAnswers() {
    assertThat(results.get("shadowed")).isEqualTo(RIGHT);
    assertThat(results.total("kernelRows", "shadowed|7$")).isZero();
    assertThat(results.events("Mismatch", "shadowed|7$")).hasSize(1);
  }

  @Test
  void anIncompatibleKernelRunsOnlyWhenAllowedAndThenUnchecked() {
    assertThat(results.get("incompatible")).isEqualTo(RIGHT);
    assertThat(results.get("incompatible allowed")).isEqualTo("[[" + (ROWS - ROWS / 10) + "]]");
    assertThat(results.total("sampledRows", "incompatible|7$")).isZero();
  }

  @Test
  void aKernelThatDeclinesIsSetAsideAndTriedAgain() {
    assertThat(results.get("declining")).isEqualTo(RIGHT);
    assertThat(routes("declining|7$")).containsExactly("stock", "kernel", "stock");
  }

  @Test
  void aSlowKernelIsSetAside() {
    assertThat(results.get("slow")).isEqualTo(RIGHT);
    assertThat(results.events("Reroute", "slow|7$").get(0).getString("reason")).contains("slower");
    assertThat(results.total("stockRows", "slow|7$")).isGreaterThan(ROWS / 10);
  }

  @Test
  void aSampleThatOverflowsSparksStackLeavesTheRowToTheKernel() {
    assertThat(results.get("deep")).isEqualTo("[[3]]");
    assertThat(results.total("kernelRows", "deep|(a|b)*$")).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "like, s_c%7, did not answer as Spark does",
    "split, 7$, did not answer as Spark does",
    "regexp_extract, 7$, NoSuchMethodError"
  })
  void aKernelThatIsWrongOrSilentOrMissingCostsItsFunctionOneWarningAndNoRow(
      String function, String pattern, String cause) {
    assertThat(results.get(function)).isEqualTo(RIGHT);
    assertThat(results.get(function + " again")).isEqualTo(RIGHT);
    assertThat(results.total("kernelRows", pattern) + results.total("sampledRows", pattern))
        .isZero();
    assertThat(results.events("Mismatch", pattern)).isEmpty();
    assertThat(results.log())
        .filteredOn(line -> line.contains(" " + function + " "))
        .singleElement()
        .asString()
        .contains("leaves " + function + " to Spark", cause);
  }

  @Test
  void explainSaysThatAFaultTurnedAFunctionOff() {
    assertThat(results.get("explain")).contains("Spark: ", "Turned off by a fault");
  }

  @Test
  void whatTheUsersSubjectThrowsPassesThrough() {
    assertThat(results.get("subject")).isEqualTo("java.lang.NoClassDefFoundError: users/Class");
    assertThat(results.log()).noneMatch(line -> line.contains("users/Class"));
  }

  @Test
  void aFaultInPlanningOneExpressionIsLoggedOnce() {
    assertThat(results.get("unprintable")).isEqualTo("[true, true]");
    assertThat(results.log())
        .filteredOn(line -> line.contains("one use of rlike"))
        .singleElement()
        .asString()
        .contains("IllegalStateException: (hidden)");
  }

  @Test
  void otherFunctionsGoOnAfterAllTheseFaults() {
    assertThat(results.get("after faults")).isEqualTo(RIGHT);
    assertThat(results.total("kernelRows", "after|7$")).isEqualTo(ROWS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"out of memory", "out of stack"})
  void aKernelThatRunsOutOfMemoryOrStackDeclinesThatRow(String fault) {
    assertThat(results.get(fault)).isEqualTo(RIGHT);
    assertThat(results.total("stockRows", fault + "|7$")).isOne();
    assertThat(results.events("Mismatch", fault + "|7$")).isEmpty();
  }

  private static List<String> routes(String pattern) {
    return results.events("Reroute", pattern).stream().map(e -> e.getString("to")).toList();
  }

  public static final class Job {
    private static final CountDownLatch IN_LAST_STAGE = new CountDownLatch(1);
    private static final CountDownLatch RELEASED = new CountDownLatch(1);
    private static SparkSession spark;

    public static void main(String[] args) throws Exception {
      spark = SparkSession.builder().getOrCreate();
      spark.conf().set("spark.bellows.sample", 4096);
      spark
          .sql("select concat('secret-', id) s from range(0, " + ROWS + ", 1, 1)")
          .createOrReplaceTempView("t");
      count("wrong", "wrong");
      count("wrong again", "wrong");
      wrongJson();
      wrongCsv();
      count("declining", "declining");
      spark.conf().set("spark.bellows.sample", "auto");
      count("slow", "slow");
      Builds.await();
      count("slow", "slow");
      spark.conf().set("spark.bellows.sample", 4096);

      printRows(
          spark,
          "deep",
          "select sum(int(repeat('ab', 200000 + int(id)) rlike 'deep|(a|b)*$')) from range(0, 3, 1, 1)");
      count("incompatible", "incompatible");
      spark.conf().set("spark.bellows.rlike.allowIncompatible", true);
      count("incompatible allowed", "incompatible");
      spark.conf().set("spark.bellows.sample", 100);
      count("late", "late");
      count("late again", "late");
      printRows(
          spark,
          "late under try",
          "select count(try_to_binary(string(s rlike 'late|try|7$'), 'utf-8')) from t");
      printRows(
          spark,
          "late in a lambda",
          "select count_if(exists(array(s), x -> x rlike 'late|lambda|7$')) from t");
      lateOnTheDriver();
      lateInAnotherQuery();
      collectedTwice();
      spark.conf().set("spark.bellows.failOnMismatch", false);
      count("late with uptime", "late|uptime");
      spark.conf().unset("spark.bellows.failOnMismatch");
      spark.conf().set("spark.bellows.sample", 0);
      count("throwing", "throwing");
      count("out of memory", "out of memory");
      count("out of stack", "out of stack");
      spark.conf().set("spark.bellows.shadow", true);
      count("shadowed", "shadowed");
      wrongScan();
      spark.conf().set("spark.bellows.shadow", false);
      for (String time : List.of("", " again")) {
        printRows(spark, "like" + time, "select count_if(s like 's_c%7') from t");
        printRows(spark, "split" + time, "select count_if(size(split(s, '7$')) = 2) from t");
        printRows(
            spark,
            "regexp_extract" + time,
            "select count_if(regexp_extract(s, '7$', 0) = '7') from t");
      }
      printRows(spark, "explain", "explain select s like 's_c%7' from t");
      oddSubjects();
      count("after faults", "after");
      spark.stop();
    }

    /** Only the last of the times is none in its format. */
    private static void wrongJson() throws IOException {
      Files.writeString(Path.of("pairs.json"), "{\"left\":1,\"right\":2}\n".repeat(100));
      print(
          "wrong record",
          () ->
              spark
                  .read()
                  .schema("left int, right int")
                  .json("pairs.json")
                  .distinct()
                  .collectAsList());
      Files.writeString(
          Path.of("times.json"), "{\"t\":\"4.3.2021\"}\n".repeat(5) + "{\"t\":\"2021-03-04\"}");
      print(
          "wrong inference",
          () ->
              spark
                  .read()
                  .option("inferTimestamp", true)
                  .option("timestampFormat", "d.M.yyyy")
                  .option("timestampNTZFormat", "d.M.yyyy")
                  .json("times.json")
                  .schema()
                  .simpleString());
    }

    private static void wrongCsv() throws IOException {
      Files.writeString(Path.of("pairs.csv"), "1,2\n".repeat(100));
      print(
          "wrong line",
          () -> spark.read().schema("a long, b long").csv("pairs.csv").distinct().collectAsList());
      Files.writeString(Path.of("numbers.csv"), "1\n".repeat(5) + "none");
      print(
          "wrong types",
          () ->
              spark.read().option("inferSchema", true).csv("numbers.csv").schema().simpleString());
    }

    /** The write waits in its last stage while the other query finds the mismatch. */
    private static void lateInAnotherQuery() throws InterruptedException {
      SparkSession writer = spark.newSession();
      writer.conf().set("spark.bellows.sample", 0);
      UDF1<Long, Long> held =
          count -> {
            IN_LAST_STAGE.countDown();
            RELEASED.await();
            return count;
          };
      writer.udf().register("held", held, DataTypes.LongType);
      String sql =
          "select held(count_if(concat('secret-', id) rlike 'late|past|7$')) c from range(0, 20000, 1, 2)";
      Thread write =
          new Thread(
              () ->
                  print(
                      "past",
                      () -> {
                        writer.sql(sql).write().parquet("past");
                        return "written";
                      }));
      write.start();
      IN_LAST_STAGE.await();
      count("finder", "late|past");
      write.join(Duration.ofMinutes(1).toMillis());
      RELEASED.countDown();
      write.join();
      print("past committed", () -> Files.exists(Path.of("past", "_SUCCESS")));
    }

    private static void collectedTwice() {
      spark.conf().set("spark.sql.adaptive.enabled", false);
      Dataset<Row> sum =
          spark.sql(
              "select count_if(concat('secret-', id) rlike 'late|twice|7$') from range(0, 30000, 1, 6)");
      IntStream.range(0, 2).forEach(time -> print("collected " + time, sum::collectAsList));
      spark.conf().unset("spark.sql.adaptive.enabled");
    }

    /** The optimizer evaluates a local relation itself, where there is no stage to cancel. */
    private static void lateOnTheDriver() {
      List<String> rows = IntStream.range(0, ROWS).mapToObj(id -> "secret-" + id).toList();
      String test = "try_to_binary(string(value rlike 'late|driver|7$'), 'utf-8') is not null";
      try {
        print(
            "late on the driver",
            () -> spark.createDataset(rows, Encoders.STRING()).where(test).count());
      } catch (Error failure) {
        print("late on the driver", failure::getMessage);
      }
    }

    /** The fault comes after the scan's canary has passed, and gives every row one entry. */
    private static void wrongScan() throws ReflectiveOperationException {
      spark
          .sql("select concat('entry ', id % 10) s from range(0, " + ROWS + ", 1, 1)")
          .write()
          .parquet("entries");
      String sql = "select sum(int(s rlike 'scanned|7$')) from parquet.`entries`";
      spark.sql(sql).collectAsList();
      Class<?> strings = Class.forName("dev.bellows.agent.internal.runtime.memo.DictionaryStrings");
      Field find = strings.getDeclaredField("outOfLine");
      find.setAccessible(true);
      Object right = find.get(null);
      find.set(
          null,
          MethodHandles.dropArguments(
              MethodHandles.constant(UTF8String.class, UTF8String.fromString("entry 0")),
              0,
              strings));
      printRows(spark, "wrong scan", sql);
      find.set(null, right);
    }

    private static void oddSubjects() {
      // Only the subject's code asks for the input row.
      AtomicBoolean broken = new AtomicBoolean();
      CodegenContext unlinked =
          new CodegenContext() {
            @Override
            public String INPUT_ROW() {
              if (broken.get()) {
                throw new NoClassDefFoundError("users/Class");
              }
              return super.INPUT_ROW();
            }
          };
      broken.set(true);
      print(
          "subject",
          () -> {
            try {
              return Jobs.rlike("a+").genCode(unlinked);
            } catch (LinkageError thrown) {
              return thrown;
            }
          });
      Object textless =
          new Object() {
            @Override
            public String toString() {
              throw new IllegalStateException("no text");
            }
          };
      Expression test = new IsNull(new Literal(textless, new ObjectType(Object.class)));
      Expression unprintable = new If(test, Jobs.COLUMN, Jobs.COLUMN);
      print(
          "unprintable",
          () ->
              Stream.of("a+", "a*")
                  .map(p -> new RLike(unprintable, literal(p)).eval(Jobs.row("a")))
                  .toList());
    }

    private static void count(String name, String fault) {
      printRows(spark, name, "select sum(int(s rlike '" + fault + "|7$')) from t");
    }

    private Job() {}
  }
}
