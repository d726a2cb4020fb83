package dev.bellows.demo.internal;

import dev.bellows.cli.internal.io.BadFileException;
import dev.bellows.cli.internal.io.Exit;
import dev.bellows.jfr.internal.files.BadRecordingException;
import dev.bellows.jfr.internal.report.Report;
import dev.bellows.launcher.internal.Outcome;
import dev.bellows.launcher.internal.Project;
import dev.bellows.launcher.internal.SparkHome;
import dev.bellows.launcher.internal.SparkJvm;
import dev.bellows.text.internal.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What {@code demo/run} starts once it has built: {@code Demo SPARK_VERSION LINES PAGE [LOG]}. */
public final class Demo {
  private final SparkHome spark;
  private final LogInput input;
  private final TimeStyle timeStyle;

  private Demo(SparkHome spark, LogInput input) throws IOException {
    this.spark = spark;
    this.input = input;
    timeStyle = input.timeStyle();
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    long lines = Long.parseLong(args[1]);
    Path copy = Project.newRunFolder("demo").resolve("log.txt");
    int exit;
    try {
      LogInput input =
          args.length > 3
              ? LogInput.copyOf(Path.of(args[3]), copy, lines)
              : LogInput.madeUp(copy, lines);
      exit = new Demo(new SparkHome(args[0]), input).run(Path.of(args[2]));
    } catch (BadFileException | BadRecordingException e) {
      System.err.println("demo: " + Printable.of(String.valueOf(e.getMessage())));
      exit = Exit.BAD_FILE;
    } catch (IllegalStateException childFailed) {
      System.err.println("demo: " + childFailed.getMessage());
      exit = Exit.FAULT;
    } finally {
      Files.deleteIfExists(copy);
    }
    System.exit(exit);
  }

  private int run(Path page) throws BadRecordingException, IOException, InterruptedException {
    System.out.println("Input: " + Printable.of(input.description()));
    System.out.println("Running the job on stock " + spark + " ...");
    Path eventLogs = Project.newRunFolder("event-logs");
    Outcome stock = runJob(SparkJvm.on(spark).eventLogs(eventLogs));
    System.out.printf("%nWhat qualify makes of that run's event log:%n%n");
    int qualified = command("qualify", "--spark", spark.folder().toString(), eventLogs.toString());
    if (qualified != Exit.OK) {
      return qualified;
    }
    System.out.printf("%nRunning it again with -javaagent ...%n");
    Outcome bellows = runJob(SparkJvm.on(spark).withAgent().recording());

    Comparison comparison =
        new Comparison(Query.all(timeStyle), input.lines(), measured(stock), measured(bellows));
    System.out.println();
    comparison.table(Report.read(List.of(bellows.recording()))).forEach(System.out::println);
    System.out.printf(
        "%nWhole queries on two cores, the fastest of %d rounds. Recorded savings are an upper estimate.%n",
        LogJob.ROUNDS);
    if (!comparison.disagreements().isEmpty()) {
      System.out.println("THE ANSWERS DIFFER: " + String.join(", ", comparison.disagreements()));
      return Exit.FINDING;
    }
    System.out.printf("The answers of both runs are the same.%n%n");
    return command("report", bellows.recording().toString(), "--html", page.toString());
  }

  private Outcome runJob(SparkJvm jvm) {
    if (spark.major() < 4) {
      jvm.flags("--add-modules=jdk.incubator.vector");
    }
    // Under Spark 3's default policy, a date such as 30 February stops the job.
    return jvm.flags("-Dspark.sql.legacy.timeParserPolicy=CORRECTED")
        .run(LogJob.class, input.file().toString(), timeStyle.name());
  }

  private static List<Measurement> measured(Outcome outcome) {
    return outcome.lines(Measurement.PREFIX).stream().map(Measurement::parse).toList();
  }

  private static int command(String... arguments) throws IOException, InterruptedException {
    return new ProcessBuilder(Project.command(arguments)).inheritIO().start().waitFor();
  }
}
