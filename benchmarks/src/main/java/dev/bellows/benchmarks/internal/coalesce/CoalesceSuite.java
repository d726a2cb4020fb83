package dev.bellows.benchmarks.internal.coalesce;

import static java.util.stream.Collectors.joining;

import dev.bellows.benchmarks.internal.markdown.Cells;
import dev.bellows.benchmarks.internal.markdown.MarkdownTable;
import dev.bellows.benchmarks.internal.options.Options;
import dev.bellows.benchmarks.internal.options.UsageException;
import dev.bellows.benchmarks.internal.tables.Table;
import dev.bellows.benchmarks.internal.timing.Harness;
import dev.bellows.benchmarks.internal.timing.Lineup;
import dev.bellows.benchmarks.internal.timing.Report;
import dev.bellows.benchmarks.internal.timing.Results;
import dev.bellows.benchmarks.internal.timing.Side;
import dev.bellows.benchmarks.internal.timing.Timing;
import dev.bellows.benchmarks.internal.timing.Work;
import java.util.ArrayList;
import java.util.List;

/** Parses a Parquet column whose rows come in three formats. The time includes planning. */
public final class CoalesceSuite {
  private static final long ROWS = 2_000_000;
  private static final List<String> FORMATS =
      List.of("yyyy-MM-dd HH:mm:ss", "dd/MM/yyyy HH:mm", "MMM d, yyyy h:mm a");

  private CoalesceSuite() {}

  public static Report run(Options options) {
    if (!options.names().isEmpty()) {
      throw new UsageException("coalesce takes no names");
    }
    long rows = options.rows(ROWS);
    String moment = "timestamp_seconds(1262304000 + pmod(xxhash64(id), 631000000))";
    String texts = eachFormat("date_format(" + moment + ", '%s')");
    Table table = Table.parquet("mixed", rows, "elt(1 + pmod(hash(id), 3), " + texts + ") as s");
    String expression = "coalesce(" + eachFormat("try_to_timestamp(s, '%s')") + ")";
    Work work = Work.hashOf("coalesce", expression, table.name());

    Results results = new Harness(options, List.of(table)).time(List.of(Lineup.of(work, options)));
    List<String> cells = new ArrayList<>(results.cells(work, timing -> timing.wallNanos() / rows));
    cells.add(Cells.speedUp(results.speedUp(Side.BELLOWS, work, Timing::wallNanos)));
    List<String> columns = List.of(options.spark().toString(), "With the agent", "Speed-up");
    MarkdownTable markdown =
        new MarkdownTable("ns per row", columns).row("`coalesce` over three formats", cells);
    return new Report("## coalesce\n\n" + markdown, results.problems());
  }

  private static String eachFormat(String call) {
    return FORMATS.stream().map(call::formatted).collect(joining(", "));
  }
}
