package dev.bellows.benchmarks.internal.qualify;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.gson.Gson;
import dev.bellows.benchmarks.internal.jobs.Job;
import dev.bellows.benchmarks.internal.jobs.JobSuite;
import dev.bellows.benchmarks.internal.options.Options;
import dev.bellows.benchmarks.internal.tables.Table;
import dev.bellows.benchmarks.internal.timing.Harness;
import dev.bellows.benchmarks.internal.timing.Report;
import dev.bellows.benchmarks.internal.timing.Side;
import dev.bellows.benchmarks.internal.timing.Turns;
import dev.bellows.benchmarks.internal.timing.Work;
import dev.bellows.launcher.internal.Child;
import dev.bellows.launcher.internal.Project;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Runs every job as an application of its own, without and with the agent, and has {@code qualify}
 * read the event logs. The measured saving is the difference in the tasks' processor time.
 */
public final class QualifySuite {
  /** Fewer than elsewhere: the estimate's prices are for applications that are this cold. */
  private static final Turns TURNS = new Turns(1, 6, Duration.ofSeconds(6));

  /** What is needed here of the output of {@code qualify --json}. */
  private record Qualified(List<Application> applications) {}

  private record Application(String name, double cpuSeconds, double savedSeconds) {}

  private final Options options;
  private final Map<Side, Path> logs =
      Map.of(
          Side.STOCK,
          Project.newRunFolder("stock-logs"),
          Side.BELLOWS,
          Project.newRunFolder("bellows-logs"));
  private final List<String> problems = new ArrayList<>();

  private QualifySuite(Options options) {
    this.options = options;
  }

  public static Report run(Options options) {
    return new QualifySuite(options).measure();
  }

  private Report measure() {
    List<Job> all = JobSuite.named(List.of(), options);
    List<Job> chosen = JobSuite.named(options.names(), options);
    logs.forEach((side, folder) -> System.err.println(side.label() + " logs to " + folder));
    for (JobSuite suite : JobSuite.values()) {
      runOnBothSides(suite.allJobs(options).stream().filter(chosen::contains).toList());
    }
    Map<String, Application> stock = qualify(Side.STOCK);
    Map<String, Application> bellows = qualify(Side.BELLOWS);
    List<Guess> guesses = new ArrayList<>();
    for (Job job : chosen) {
      Application before = requireNonNull(stock.get(job.work().name()));
      Application after = requireNonNull(bellows.get(job.work().name()));
      guesses.add(
          new Guess(
              before.name,
              all.indexOf(job) % 2 == 0,
              before.cpuSeconds,
              before.cpuSeconds - after.cpuSeconds,
              before.savedSeconds));
    }
    return new Report(
        options.heading("scale " + options.size().scale()) + GuessReport.render(guesses), problems);
  }

  /** A suite has JVMs of its own, since a kernel that one job sets aside stays so for the next. */
  private void runOnBothSides(List<Job> jobs) {
    if (jobs.isEmpty()) {
      return;
    }
    Map<Work, Optional<Table>> works = new LinkedHashMap<>();
    jobs.forEach(job -> works.put(job.work(), job.table()));
    Harness harness =
        new Harness(options, works.values().stream().flatMap(Optional::stream).distinct().toList());
    problems.addAll(harness.runAsApplications(works, TURNS, logs).problems());
  }

  private Map<String, Application> qualify(Side side) {
    List<String> command =
        Project.command(
            "qualify",
            "--json",
            "--spark",
            options.spark().folder().toString(),
            String.valueOf(logs.get(side)));
    String json =
        Child.start(command, Map.of(), Project.newRunFolder("qualify"))
            .await()
            .succeeded()
            .stdout();
    return new Gson()
        .fromJson(json, Qualified.class).applications.stream()
            .collect(toMap(Application::name, application -> application));
  }
}
