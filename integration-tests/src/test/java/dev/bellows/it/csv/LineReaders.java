package dev.bellows.it.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.it.DataFiles;
import dev.bellows.it.agent.Jobs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.spark.sql.SparkSession;

/** Prints how many lines each reader gets from one file, and who found their ends. */
final class LineReaders {
  static final int LINES = 20_000;

  private static final String LINE = "12345\n";

  private final SparkSession spark;
  private final String file =
      DataFiles.write(
          Path.of("lines" + WatchingCodec.EXTENSION), LINE.repeat(LINES).getBytes(UTF_8));

  LineReaders(SparkSession spark) {
    this.spark = spark;
  }

  void run() {
    watch("text", this::countText);
    watch("csv", () -> spark.read().schema("n INT").csv(file).count());
    watch("json", () -> spark.read().schema("n INT").json(file).count());
    watch("textFile", () -> spark.sparkContext().textFile(file, 1).count());
    watch("LineRecordReader", this::countByHadoop);
    watchWith("reader.enabled", false);
    watchWith("shadow", true);
  }

  private void watchWith(String setting, boolean value) {
    spark.conf().set("spark.bellows." + setting, value);
    watch(setting + "=" + value, this::countText);
    spark.conf().unset("spark.bellows." + setting);
  }

  private long countText() {
    return spark.read().text(file).count();
  }

  private long countByHadoop() throws IOException {
    try (LineRecordReader reader = new LineRecordReader()) {
      reader.initialize(
          new FileSplit(new org.apache.hadoop.fs.Path(file), 0, (long) LINES * LINE.length(), null),
          new TaskAttemptContextImpl(
              spark.sparkContext().hadoopConfiguration(), new TaskAttemptID()));
      long count = 0;
      while (reader.nextKeyValue()) {
        count++;
      }
      return count;
    }
  }

  private static void watch(String reader, Callable<Long> count) {
    WatchingCodec.SAW_FINDER.set(false);
    Jobs.print(
        "lines of " + reader,
        () -> count.call() + (WatchingCodec.SAW_FINDER.get() ? " by Bellows" : " by Hadoop"));
  }
}
