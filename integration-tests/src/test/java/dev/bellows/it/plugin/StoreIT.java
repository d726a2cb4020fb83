package dev.bellows.it.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.it.Sparks;
import dev.bellows.jfr.internal.report.Report;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.SparkJvm;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Closing a file system may close what the job's own share with it, so the agent closes none. */
class StoreIT {
  private static final int ROWS = 1000;

  @TempDir Path folder;

  @Test
  void oneFileSystemServesUntilTheJobClosesItOrChangesItsSettings() throws Exception {
    Outcome outcome =
        SparkJvm.on(Sparks.oldest())
            .quickStart()
            .withPlugin()
            .flags(
                "-Dspark.hadoop.fs.store.impl=" + Store.class.getName(),
                "-Dspark.bellows.record=store://" + folder)
            .run(Job.class);

    assertThat(outcome.lines("AFTER "))
        .containsExactly(
            "failed writes: 1 opened, 0 closed",
            "the first application: 1 opened, 0 closed",
            "the second application: 1 opened, 0 closed",
            "other settings: 2 opened, 0 closed",
            "closeAll: 3 opened, 2 closed");
    Report report = Report.read(List.of(folder));
    assertThat(report.total().rows()).isEqualTo(3 * ROWS);
    assertThat(report.unfinished()).isFalse();
    assertThat(outcome.stderr().lines().filter(line -> line.contains("cannot record")))
        .singleElement()
        .asString()
        .contains("the store is down");
  }

  /** Local files under a scheme of their own. As with HDFS and S3A, a closed one is of no use. */
  public static final class Store extends RawLocalFileSystem {
    static final AtomicInteger OPENED = new AtomicInteger();
    static final AtomicInteger CLOSED = new AtomicInteger();
    static final AtomicInteger FAILED = new AtomicInteger();
    static final AtomicInteger WRITTEN = new AtomicInteger();
    static volatile boolean isDown;

    private volatile boolean isClosed;

    @Override
    public void initialize(URI uri, Configuration conf) throws IOException {
      super.initialize(uri, conf);
      OPENED.incrementAndGet();
    }

    @Override
    public URI getUri() {
      return URI.create("store:///");
    }

    @Override
    public FSDataOutputStream create(org.apache.hadoop.fs.Path file, boolean overwrite)
        throws IOException {
      if (isDown || isClosed) {
        FAILED.incrementAndGet();
        throw new IOException(isClosed ? "the file system is closed" : "the store is down");
      }
      return super.create(file, overwrite);
    }

    @Override
    public boolean rename(org.apache.hadoop.fs.Path from, org.apache.hadoop.fs.Path to)
        throws IOException {
      boolean renamed = super.rename(from, to);
      WRITTEN.incrementAndGet();
      return renamed;
    }

    @Override
    public void close() throws IOException {
      isClosed = true;
      CLOSED.incrementAndGet();
      super.close();
    }
  }

  public static final class Job {
    private static int patterns;

    public static void main(String[] args) throws IOException {
      Store.isDown = true;
      SparkSession spark = startAndQuery();
      causeWrites(spark, Store.FAILED, 3);
      print("failed writes");
      Store.isDown = false;
      spark.stop();
      print("the first application");

      startAndQuery().stop();
      print("the second application");

      System.setProperty("spark.hadoop.fs.store.key", "another");
      spark = startAndQuery();
      causeWrites(spark, Store.WRITTEN, 1);
      print("other settings");
      FileSystem.closeAll();
      spark.stop();
      print("closeAll");
    }

    private static SparkSession startAndQuery() {
      SparkSession spark = SparkSession.builder().getOrCreate();
      System.out.println("ANSWER " + spark.range(ROWS).where("concat('r', id) RLIKE '7$'").count());
      return spark;
    }

    /** Verdicts on long patterns fill a chunk, which is written without waiting for its time. */
    private static void causeWrites(SparkSession spark, AtomicInteger writes, int more) {
      for (int enough = writes.get() + more; writes.get() < enough; ) {
        String pattern = "^" + patterns++ + "x".repeat(20_000);
        spark.range(1).where("id > 0 AND string(id) RLIKE '" + pattern + "'").collectAsList();
      }
    }

    private static void print(String step) {
      System.out.printf("AFTER %s: %s opened, %s closed%n", step, Store.OPENED, Store.CLOSED);
    }

    private Job() {}
  }
}
