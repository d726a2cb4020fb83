package dev.bellows.benchmarks.internal.savings;

import dev.bellows.benchmarks.internal.jobs.Job;
import dev.bellows.benchmarks.internal.jobs.JobSuite;
import dev.bellows.benchmarks.internal.markdown.MarkdownTable;
import dev.bellows.benchmarks.internal.options.Options;
import dev.bellows.benchmarks.internal.timing.Harness;
import dev.bellows.benchmarks.internal.timing.Report;
import dev.bellows.benchmarks.internal.timing.Side;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Runs jobs with the agent off, on and in shadow mode, while other threads want every core. What
 * the last reports should be the difference between the first two.
 */
public final class SavingsSuite {
  private static final List<String> USUAL =
      List.of("nine_groups", "eight_paths", "bronze_to_silver");
  private static final String USUAL_SCALE = "--scale=0.3";
  private static final Duration JVM_LIMIT = Duration.ofMinutes(30);

  // The fields of a line that SavingsJob prints.
  private static final int OFF = 1;
  private static final int ON = 2;
  private static final int SECONDS_SAVED = 3;
  private static final int SHARE_SAVED = 4;

  private SavingsSuite() {}

  public static Report run(List<String> arguments) {
    List<String> all = new ArrayList<>(arguments);
    if (all.stream().noneMatch(argument -> argument.startsWith("--scale"))) {
      all.add(USUAL_SCALE);
    }
    Options options =
        Options.parse(all, "--rows", "--rounds", "--comet", "--comet-native", "--duckdb");
    List<Job> jobs = JobSuite.named(options.names().isEmpty() ? USUAL : options.names(), options);
    String[] scripts = scriptsOf(jobs, options);
    AtomicBoolean busy = keepCoresBusy();
    try {
      System.err.println("Running ...");
      List<String> rounds =
          Side.BELLOWS
              .jvm(options)
              .start(SavingsJob.class, scripts)
              .await(JVM_LIMIT)
              .succeeded()
              .lines(SavingsJob.PREFIX);
      return Report.of(
          options.heading("scale " + options.size().scale() + ", all cores busy")
              + render(jobs, rounds));
    } finally {
      busy.set(false);
    }
  }

  private static String[] scriptsOf(List<Job> jobs, Options options) {
    Harness harness =
        new Harness(
            options, jobs.stream().flatMap(job -> job.table().stream()).distinct().toList());
    return jobs.stream().map(job -> scriptOf(job, harness.views())).toArray(String[]::new);
  }

  private static String scriptOf(Job job, List<String> views) {
    List<String> statements = new ArrayList<>(views);
    job.work().settings().forEach((key, value) -> statements.add("set " + key + "=" + value));
    statements.addAll(job.work().statements());
    return String.join(SavingsJob.SEPARATOR, statements);
  }

  /** Until the result is set to false. */
  private static AtomicBoolean keepCoresBusy() {
    AtomicBoolean busy = new AtomicBoolean(true);
    for (int i = 0; i < Runtime.getRuntime().availableProcessors(); i++) {
      new Thread(
              () -> {
                while (busy.get()) {
                  Thread.onSpinWait();
                }
              })
          .start();
    }
    return busy;
  }

  private static MarkdownTable render(List<Job> jobs, List<String> rounds) {
    MarkdownTable table =
        new MarkdownTable(
            "Processor time of tasks",
            List.of("Off", "On", "Saved", "`seconds_saved`", "Error", "Share", "`share_saved`"));
    for (int job = 0; job < jobs.size(); job++) {
      double before = median(rounds, job, OFF);
      double after = median(rounds, job, ON);
      double reported = median(rounds, job, SECONDS_SAVED);
      table.row(
          jobs.get(job).work().name(),
          List.of(
              format("%.2f s", before),
              format("%.2f s", after),
              format("%.2f s", before - after),
              format("%.2f s", reported),
              format("%+.0f%%", 100 * (reported / (before - after) - 1)),
              format("%.2f", 1 - after / before),
              format("%.2f", median(rounds, job, SHARE_SAVED))));
    }
    return table;
  }

  private static double median(List<String> lines, int job, int field) {
    double[] figures =
        lines.stream()
            .map(line -> line.replace(SavingsJob.PREFIX, "").split(" ", -1))
            .filter(fields -> Integer.parseInt(fields[0]) == job)
            .mapToDouble(fields -> Double.parseDouble(fields[field]))
            .sorted()
            .toArray();
    return figures[figures.length / 2];
  }

  private static String format(String form, double figure) {
    return String.format(Locale.ROOT, form, figure);
  }
}
