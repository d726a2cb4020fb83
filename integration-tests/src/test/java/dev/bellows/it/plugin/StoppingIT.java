package dev.bellows.it.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bellows.it.Sparks;
import dev.bellows.jfr.internal.report.Report;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.SparkJvm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.SparkPlugin;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerApplicationEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

/** Spark 4 shuts its plugins down while listeners still run, and their calls start nothing. */
class StoppingIT {
  @Test
  void eachApplicationLeavesOneWholeRecordingThoughAListenerExplainsAsItStops() throws Exception {
    assumeTrue(Sparks.newest().major() >= 4, "Spark 3 stops its listeners first");
    Outcome outcome =
        SparkJvm.on(Sparks.newest())
            .quickStart()
            .withPlugin()
            .flags(
                SparkJvm.PLUGIN + "," + LastPlugin.class.getName(),
                "-Dspark.bellows.record=out/x.jfr")
            .run(Job.class, "1000", "300");
    Path folder = outcome.folder().resolve("out");

    assertThat(outcome.lines("EXPLAINED ")).containsExactly("1000", "300");
    assertThat(Report.read(List.of(folder.resolve("x.jfr"))).total().rows()).isEqualTo(300);
    Report both = Report.read(List.of(folder));
    assertThat(both.total().rows()).isEqualTo(1300);
    assertThat(both.complete()).isTrue();
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files).hasSize(2);
    }
  }

  /** Spark shuts plugins down in the setting's order, so this one comes after Bellows. */
  public static final class LastPlugin implements SparkPlugin {
    private static final Semaphore SHUT_DOWN = new Semaphore(0);

    static boolean awaitShutdown() {
      try {
        return SHUT_DOWN.tryAcquire(20, TimeUnit.SECONDS);
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }

    @Override
    public DriverPlugin driverPlugin() {
      return new DriverPlugin() {
        @Override
        public void shutdown() {
          SHUT_DOWN.release();
        }
      };
    }

    @Override
    public ExecutorPlugin executorPlugin() {
      return new ExecutorPlugin() {};
    }
  }

  public static final class Job {
    /** Each argument is the number of rows of one application. */
    public static void main(String[] applications) {
      for (String rows : applications) {
        SparkSession spark = SparkSession.builder().getOrCreate();
        Dataset<?> query = spark.range(Long.parseLong(rows)).where("concat('r', id) RLIKE '7$'");
        System.out.println("ANSWER " + query.count());
        spark
            .sparkContext()
            .addSparkListener(
                new SparkListener() {
                  @Override
                  public void onApplicationEnd(SparkListenerApplicationEnd end) {
                    if (LastPlugin.awaitShutdown()) {
                      query.explain();
                      System.out.println("EXPLAINED " + rows);
                    }
                  }
                });
        // A stopped application could not plan it.
        query.explain();
        spark.stop();
      }
    }

    private Job() {}
  }
}
