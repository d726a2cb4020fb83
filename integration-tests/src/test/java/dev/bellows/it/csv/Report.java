package dev.bellows.it.csv;

import dev.bellows.it.Answers;
import dev.bellows.it.DataFiles;
import dev.bellows.it.agent.Jobs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Saves the answer of each read, and prints how many of its lines a kernel took. */
final class Report {
  // How the lines of bellows() start.
  static final String LINES = "CSV lines as";
  static final String FROM_CSV = "from_csv as";
  static final String INFERENCE = "CSV inference";
  static final String NO_KERNEL = "(none)";

  static final String PLAIN_LINES = "plain lines of ";
  static final String KERNEL_ROWS = "kernel rows of ";
  static final String CHOICES = "choices of ";

  private final SparkSession spark;
  private final boolean hasAgent;
  private List<Row> table = List.of();

  Report(SparkSession spark, boolean hasAgent) {
    this.spark = spark;
    this.hasAgent = hasAgent;
  }

  static Path answerFile(Path folder, String name) {
    return folder.resolve("answers").resolve(name + ".txt");
  }

  static List<String> schemaAndRows(Dataset<Row> query) {
    return Stream.concat(Stream.of(query.schema().simpleString()), Answers.rows(query).stream())
        .toList();
  }

  static void describe(String name, String choices) {
    Jobs.print(CHOICES + name, () -> choices);
  }

  void read(String name, String kernel, int plainLines, Supplier<List<String>> read) {
    DataFiles.write(
        answerFile(Path.of(""), name),
        String.join("\n", answer(read)).getBytes(StandardCharsets.UTF_8));
    if (hasAgent) {
      long before = kernelRows(kernel);
      table = spark.sql("select * from bellows()").collectAsList();
      Jobs.print(KERNEL_ROWS + name, () -> kernelRows(kernel) - before);
      Jobs.print(PLAIN_LINES + name, () -> plainLines);
    }
  }

  /** An error loses the JVM's folder, objects' addresses and the tokenizer's count of lines. */
  private static List<String> answer(Supplier<List<String>> read) {
    try {
      return read.get();
    } catch (Exception thrown) {
      String folder = Path.of("").toAbsolutePath().getFileName().toString();
      return Answers.error(thrown).stream()
          .map(
              line ->
                  line.replace(folder, "").replaceAll("@\\p{XDigit}+|Internal state when.*", ""))
          .toList();
    }
  }

  private long kernelRows(String kernel) {
    return table.stream()
        .filter(line -> line.<String>getAs("expression").startsWith(kernel))
        .mapToLong(line -> line.<Long>getAs("kernel_rows"))
        .sum();
  }
}
