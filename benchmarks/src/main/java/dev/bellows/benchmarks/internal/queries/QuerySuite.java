package dev.bellows.benchmarks.internal.queries;

import dev.bellows.benchmarks.internal.markdown.Cells;
import dev.bellows.benchmarks.internal.options.Options;
import dev.bellows.benchmarks.internal.tables.QueryTables;
import dev.bellows.benchmarks.internal.tables.Table;
import dev.bellows.benchmarks.internal.timing.Harness;
import dev.bellows.benchmarks.internal.timing.Repeats;
import dev.bellows.benchmarks.internal.timing.Report;
import dev.bellows.benchmarks.internal.timing.Results;
import dev.bellows.benchmarks.internal.timing.Work;
import dev.bellows.benchmarks.internal.timing.Workload;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Times whole queries beside their scans. */
public final class QuerySuite {
  private static final Repeats REPEATS = new Repeats(3, 8, Duration.ofMillis(2500));

  private QuerySuite() {}

  public static Report run(Options options) {
    List<Query> queries = Workload.choose(Query.all(), options.names());
    long rows = options.rows(QueryTables.ROWS);
    List<Table> tables =
        QueryTables.ALL.stream()
            .filter(table -> queries.stream().anyMatch(query -> query.table().equals(table.name())))
            .map(table -> table.withRows(rows))
            .toList();

    // The scans run twice: first to warm up the Parquet reader, and last when it is hot.
    List<Work> works = new ArrayList<>(Workload.floors(queries));
    queries.forEach(query -> works.add(query.work()));
    works.addAll(Workload.floors(queries));

    Harness harness = new Harness(options, tables, REPEATS);
    harness.timeOnAllSides(works);
    Results results = harness.results();
    return new Report(
        options.heading(Cells.whole((double) rows) + " rows")
            + new QueryReport(queries, rows, results).render(),
        results.problems());
  }
}
