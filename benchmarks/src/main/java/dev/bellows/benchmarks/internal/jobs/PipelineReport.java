package dev.bellows.benchmarks.internal.jobs;

import dev.bellows.benchmarks.internal.markdown.Cells;
import dev.bellows.benchmarks.internal.markdown.MarkdownTable;
import dev.bellows.benchmarks.internal.timing.Results;
import dev.bellows.benchmarks.internal.timing.Side;
import dev.bellows.benchmarks.internal.timing.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The table of jobs that write Parquet. The floor's speed-up shows what writing leaves to gain. */
record PipelineReport(List<Job> jobs, Results results) {
  String render() {
    List<Side> sides = new ArrayList<>(List.of(Side.FLOOR));
    sides.addAll(results.sides());
    List<String> columns = new ArrayList<>(sides.stream().map(Side::label).toList());
    columns.addAll(List.of("Warm", "First run", "Floor's speed-up"));
    MarkdownTable table = new MarkdownTable("Job", columns);

    for (Job job : jobs) {
      List<String> cells = new ArrayList<>(List.of(Cells.whole(millis(Side.FLOOR, job))));
      cells.addAll(results.cells(job.work(), Timing::warmMillis));
      speedUps().forEach(ratio -> cells.add(Cells.speedUp(ratio.applyAsDouble(job))));
      table.row(Cells.code(job.work().name()), cells);
    }
    List<String> means = new ArrayList<>();
    sides.forEach(side -> means.add(Cells.whole(mean(job -> millis(side, job)))));
    speedUps().forEach(ratio -> means.add(Cells.speedUp(mean(ratio))));
    return "Milliseconds, and speed-ups over stock Spark:\n\n" + table.row("Geometric mean", means);
  }

  private List<ToDoubleFunction<Job>> speedUps() {
    return List.of(
        job -> results.speedUp(Side.BELLOWS, job.work(), Timing::warmMillis),
        job -> results.speedUp(Side.BELLOWS, job.work(), Timing::firstNanos),
        job -> results.speedUp(Side.FLOOR, job.work(), Timing::warmMillis));
  }

  private double millis(Side side, Job job) {
    return results.timing(side, job.work()).warmMillis();
  }

  /** NaN if a job failed, since a mean of fewer jobs could not be compared with the others. */
  private double mean(ToDoubleFunction<Job> figure) {
    return Math.exp(jobs.stream().mapToDouble(figure).map(Math::log).average().orElse(Double.NaN));
  }
}
