package dev.bellows.benchmarks.internal.jobs;

import dev.bellows.benchmarks.internal.markdown.Cells;
import dev.bellows.benchmarks.internal.timing.GroupTable;
import dev.bellows.benchmarks.internal.timing.Results;
import dev.bellows.benchmarks.internal.timing.Timing;
import dev.bellows.benchmarks.internal.timing.WorkloadTable;
import java.util.List;

/** The tables of whole jobs: the groups, and then each job. */
record JobReport(List<Job> jobs, Results results) {
  private static final double MEGABYTE = 1 << 20;

  String render() {
    WorkloadTable eachJob =
        new WorkloadTable(
            "Job", "Floor", Timing::warmMillis, "MB", (job, floor) -> job.bytes() / MEGABYTE);
    return new GroupTable("Jobs", "Floor", results).render(jobs, job -> Cells.code(job.group()))
        + "\nMilliseconds, and the heap that a run allocates:\n\n"
        + eachJob.render(jobs, job -> job.work().name(), results);
  }
}
