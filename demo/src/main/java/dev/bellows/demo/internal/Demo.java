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
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What {@code demo/run} starts once it has built: {@code Demo SPARK_VERSION LINES PAGE [FILE
 * [KEY=VALUE...]]}.
 */
public final class Demo {
  private final SparkHome spark;

  /** Holds all that can have the user's rows in it: their copy, Parquet and the event log. */
  private final Path scratch = Project.newRunFolder("demo");

  private Demo(SparkHome spark) {
    this.spark = spark;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Demo demo = new Demo(new SparkHome(args[0]));
    Runtime.getRuntime().addShutdownHook(new Thread(demo::deleteScratch));
    int exit;
    try {
      Workload workload =
          demo.prepare(List.of(args).subList(3, args.length), Long.parseLong(args[1]));
      exit = demo.compare(workload, Path.of(args[2]));
    } catch (BadFileException | BadRecordingException e) {
      System.err.println("demo: " + Printable.of(String.valueOf(e.getMessage())));
      exit = Exit.BAD_FILE;
    } catch (IllegalStateException childFailed) {
      System.err.println("demo: " + childFailed.getMessage());
      exit = Exit.FAULT;
    }
    System.exit(exit);
  }

  private Workload prepare(List<String> fileAndOptions, long lines)
      throws BadFileException, IOException {
    Path copy = scratch.resolve("input");
    if (fileAndOptions.isEmpty()) {
      return new LogInput(Excerpt.madeUp(copy, lines)).workload();
    }
    Path source = Path.of(fileAndOptions.get(0));
    List<String> options = fileAndOptions.subList(1, fileAndOptions.size());
    Optional<DataFormat> format = DataFormat.of(source, options);
    if (format.isPresent()) {
      DataFile data = DataFile.copyOf(source, format.get(), copy, lines);
      System.out.println("Checking how " + spark + " reads the file ...");
      data.check(jvm());
      if (data.needsEscapeOption()) {
        System.out.println(
            "Some values have doubled quotes. Without --option 'escape=\"', Spark misreads those, and Bellows leaves their lines to it.");
      }
      return data.workload(lines);
    }
    if (!options.isEmpty()) {
      throw new BadFileException(
          source, "by its extension this is a log, and --option is for JSON and CSV files");
    }
    return LogInput.copyOf(source, copy, lines).workload();
  }

  private int compare(Workload workload, Path page)
      throws BadRecordingException, IOException, InterruptedException {
    System.out.println("Input: " + Printable.of(workload.input().description()));
    System.out.println("Running the job on stock " + spark + " ...");
    Path eventLogs = Files.createDirectory(scratch.resolve("event-logs"));
    Outcome stock = runJob(workload, jvm().eventLogs(eventLogs));
    System.out.printf("%nWhat qualify makes of that run's event log:%n%n");
    int qualified = command("qualify", "--spark", spark.folder().toString(), eventLogs.toString());
    if (qualified != Exit.OK) {
      return qualified;
    }
    System.out.printf("%nRunning it again with -javaagent ...%n");
    Outcome bellows = runJob(workload, jvm().withAgent().recording());

    Comparison comparison =
        new Comparison(
            workload.steps(), workload.input().lines(), measured(stock), measured(bellows));
    System.out.println();
    comparison.table(Report.read(List.of(bellows.recording()))).forEach(System.out::println);
    System.out.printf(
        "%nWhole queries on two cores, the fastest of %d rounds. Recorded savings are an upper estimate.%n",
        Workload.ROUNDS);
    if (!comparison.disagreements().isEmpty()) {
      System.out.println("THE ANSWERS DIFFER: " + String.join(", ", comparison.disagreements()));
      return Exit.FINDING;
    }
    System.out.printf("The answers of both runs are the same.%n%n");
    return command("report", bellows.recording().toString(), "--html", page.toString());
  }

  private SparkJvm jvm() {
    SparkJvm jvm = SparkJvm.on(spark);
    if (spark.major() < 4) {
      jvm.flags("--add-modules=jdk.incubator.vector");
    }
    // Under Spark 3's default policy, a date such as 30 February stops the job.
    return jvm.flags("-Dspark.sql.legacy.timeParserPolicy=CORRECTED");
  }

  private static Outcome runJob(Workload workload, SparkJvm jvm) {
    return jvm.run(workload.job(), workload.arguments().toArray(String[]::new));
  }

  private void deleteScratch() {
    try (Stream<Path> all = Files.walk(scratch)) {
      for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    } catch (IOException | UncheckedIOException e) {
      System.err.println("demo: could not delete " + scratch + ", which holds a copy of the input");
    }
  }

  private static List<Measurement> measured(Outcome outcome) {
    return outcome.lines(Measurement.PREFIX).stream().map(Measurement::parse).toList();
  }

  private static int command(String... arguments) throws IOException, InterruptedException {
    return new ProcessBuilder(Project.command(arguments)).inheritIO().start().waitFor();
  }
}
