package dev.bellows.benchmarks.internal;

import dev.bellows.benchmarks.internal.coalesce.CoalesceSuite;
import dev.bellows.benchmarks.internal.jobs.JobSuite;
import dev.bellows.benchmarks.internal.kernels.KernelSuite;
import dev.bellows.benchmarks.internal.limits.ExtremePatterns;
import dev.bellows.benchmarks.internal.options.Options;
import dev.bellows.benchmarks.internal.options.UsageException;
import dev.bellows.benchmarks.internal.overhead.OverheadSuite;
import dev.bellows.benchmarks.internal.qualify.QualifySuite;
import dev.bellows.benchmarks.internal.queries.QuerySuite;
import dev.bellows.benchmarks.internal.savings.SavingsSuite;
import dev.bellows.benchmarks.internal.timing.Report;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;

/** What {@code benchmarks/run} starts once it has built: {@code Main SUITE [ARGUMENT...]}. */
public final class Main {
  private static final int OK = 0;
  private static final int FAILED = 1;
  private static final int USAGE = 2;

  private Main() {}

  public static void main(String[] args) throws InterruptedException {
    System.exit(run(List.of(args), System.out, System.err));
  }

  static int run(List<String> arguments, PrintStream out, PrintStream err)
      throws InterruptedException {
    try {
      return print(measure(arguments.get(0), arguments.subList(1, arguments.size())), out, err);
    } catch (UsageException e) {
      err.println("benchmarks: " + e.getMessage());
      return USAGE;
    } catch (IllegalStateException childFailed) {
      err.println("benchmarks: " + childFailed.getMessage());
      return FAILED;
    } catch (IOException | UncheckedIOException e) {
      err.println("benchmarks: " + e);
      return FAILED;
    }
  }

  private static Report measure(String suite, List<String> arguments)
      throws IOException, InterruptedException {
    return switch (suite) {
      case "queries" -> QuerySuite.run(Options.parse(arguments, "--duckdb"));
      case "jobs" -> JobSuite.WHOLE.run(Options.parse(arguments, "--rows"));
      case "sharing" -> JobSuite.SHARING.run(Options.parse(arguments, "--rows"));
      case "awkward" -> JobSuite.AWKWARD.run(Options.parse(arguments, "--rows"));
      case "json" -> JobSuite.JSON.run(Options.parse(arguments, "--rows"));
      case "csv" -> JobSuite.CSV.run(Options.parse(arguments, "--rows"));
      case "text" -> JobSuite.TEXT.run(Options.parse(arguments, "--rows"));
      case "mixed" -> JobSuite.MIXED.run(Options.parse(arguments, "--rows"));
      case "pipelines" -> JobSuite.PIPELINES.run(Options.parse(arguments, "--rows"));
      case "qualify" ->
          QualifySuite.run(
              Options.parse(
                  arguments, "--rows", "--rounds", "--comet", "--comet-native", "--duckdb"));
      case "coalesce" ->
          CoalesceSuite.run(Options.parse(arguments, "--comet", "--comet-native", "--duckdb"));
      case "overhead" ->
          Report.of(
              OverheadSuite.run(Options.parse(arguments, "--rows", "--comet-native", "--duckdb")));
      case "savings" -> SavingsSuite.run(arguments);
      case "kernels" -> Report.of(KernelSuite.run(arguments));
      case "limits" -> {
        if (!arguments.isEmpty()) {
          throw new UsageException("limits takes no other arguments");
        }
        yield Report.of(ExtremePatterns.run());
      }
      default ->
          throw new UsageException(
              "no suite is called %s. There are queries, jobs, awkward, sharing, json, csv, text, mixed, pipelines, qualify, coalesce, overhead, savings, kernels, numbers, urls, scanner, csv-scanner, printing and limits."
                  .formatted(suite));
    };
  }

  static int print(Report report, PrintStream out, PrintStream err) {
    out.print(report.markdown());
    report.problems().forEach(problem -> err.println("benchmarks: " + problem));
    return report.problems().isEmpty() ? OK : FAILED;
  }
}
