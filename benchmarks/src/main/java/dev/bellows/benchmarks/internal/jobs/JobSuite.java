package dev.bellows.benchmarks.internal.jobs;

import dev.bellows.benchmarks.internal.options.Options;
import dev.bellows.benchmarks.internal.options.UsageException;
import dev.bellows.benchmarks.internal.tables.Table;
import dev.bellows.benchmarks.internal.timing.Harness;
import dev.bellows.benchmarks.internal.timing.Lineup;
import dev.bellows.benchmarks.internal.timing.Report;
import dev.bellows.benchmarks.internal.timing.Results;
import dev.bellows.benchmarks.internal.timing.SqlFile;
import dev.bellows.benchmarks.internal.timing.Workload;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Times whole jobs beside their floors.
 *
 * <p>A job's place among all suites decides whether {@code qualify} counts it as fitted or judged,
 * so a new suite goes last.
 */
public enum JobSuite {
  WHOLE("whole.sql"),
  AWKWARD("awkward.sql"),
  SHARING("sharing.sql"),
  JSON("json.sql"),
  CSV("csv.sql"),
  TEXT("text.sql"),
  MIXED("mixed.sql"),
  PIPELINES("pipelines.sql");

  /** Opening a Parquet table runs a task, so no job's first run pays for the JVM's first task. */
  private static final Table STARTER = Table.parquet("starter", 1, "id");

  private final String resource;

  JobSuite(String resource) {
    this.resource = resource;
  }

  public Report run(Options options) {
    List<Job> jobs = jobs(options);
    if (options.duckDb() && jobs.stream().allMatch(job -> job.duckDb().isEmpty())) {
      throw new UsageException("--duckdb: none of these jobs has a query for DuckDB");
    }
    Set<Table> tables = new LinkedHashSet<>(List.of(STARTER));
    jobs.forEach(job -> job.table().ifPresent(tables::add));

    Results results =
        new Harness(options, tables)
            .time(jobs.stream().map(job -> Lineup.of(job, options)).toList());
    String markdown =
        this == PIPELINES
            ? new PipelineReport(jobs, results).render()
            : new JobReport(jobs, results).render();
    return new Report(
        options.heading("scale " + options.size().scale()) + markdown, results.problems());
  }

  /**
   * The jobs and groups that have these names, or all if there is no name. The pipelines are left
   * out, since {@link #MIXED} has jobs like them, and two of the same.
   */
  public static List<Job> named(List<String> names, Options options) {
    return Workload.choose(
        Stream.of(values())
            .filter(suite -> suite != PIPELINES)
            .flatMap(suite -> suite.allJobs(options).stream())
            .toList(),
        names);
  }

  List<Job> jobs(Options options) {
    return Workload.choose(allJobs(options), options.names());
  }

  public List<Job> allJobs(Options options) {
    return SqlFile.read(JobSuite.class, resource).stream()
        .map(entry -> Job.of(entry, options))
        .toList();
  }
}
