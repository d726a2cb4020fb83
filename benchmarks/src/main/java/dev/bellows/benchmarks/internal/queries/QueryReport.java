package dev.bellows.benchmarks.internal.queries;

import dev.bellows.benchmarks.internal.timing.GroupTable;
import dev.bellows.benchmarks.internal.timing.Results;
import dev.bellows.benchmarks.internal.timing.WorkloadTable;
import java.util.List;

/** The tables of whole queries: the groups, and then each query. */
record QueryReport(List<Query> queries, long rows, Results results) {
  String render() {
    WorkloadTable eachQuery =
        new WorkloadTable(
            "Expression",
            "Scan",
            timing -> timing.warmMillis() * 1e6 / rows,
            "bytes",
            (query, scan) -> (query.bytes() - scan.bytes()) / rows);
    return new GroupTable("Queries", "Scan alone", results).render(queries, Query::groupTitle)
        + "\nNanoseconds per row, and heap bytes per row beyond the scan's:\n\n"
        + eachQuery.render(queries, Query::expression, results);
  }
}
