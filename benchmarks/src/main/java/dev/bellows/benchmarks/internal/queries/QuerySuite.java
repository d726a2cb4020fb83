package dev.bellows.benchmarks.internal.queries;

import dev.bellows.benchmarks.internal.markdown.Cells;
import dev.bellows.benchmarks.internal.options.Options;
import dev.bellows.benchmarks.internal.tables.QueryTables;
import dev.bellows.benchmarks.internal.tables.Table;
import dev.bellows.benchmarks.internal.timing.Harness;
import dev.bellows.benchmarks.internal.timing.Lineup;
import dev.bellows.benchmarks.internal.timing.Report;
import dev.bellows.benchmarks.internal.timing.Results;
import dev.bellows.benchmarks.internal.timing.Side;
import dev.bellows.benchmarks.internal.timing.Workload;
import java.util.ArrayList;
import java.util.List;

/** Times whole queries beside their scans. */
public final class QuerySuite {
  private QuerySuite() {}

  public static Report run(Options options) {
    List<Query> queries = Workload.choose(Query.all(), options.names());
    long rows = options.rows(QueryTables.ROWS);
    List<Table> tables =
        QueryTables.ALL.stream()
            .filter(table -> queries.stream().anyMatch(query -> query.table().equals(table.name())))
            .map(table -> table.withRows(rows))
            .toList();

    // The scans come first, so that no query's first run has to warm up the Parquet reader.
    List<Lineup> lineups = new ArrayList<>();
    queries.stream()
        .map(Query::scan)
        .distinct()
        .forEach(scan -> lineups.add(Lineup.of(scan, options).with(Side.FLOOR, scan)));
    queries.forEach(query -> lineups.add(Lineup.of(query, options)));

    Results results = new Harness(options, tables).time(lineups);
    return new Report(
        options.heading(Cells.whole((double) rows) + " rows")
            + new QueryReport(queries, rows, results).render(),
        results.problems());
  }
}
