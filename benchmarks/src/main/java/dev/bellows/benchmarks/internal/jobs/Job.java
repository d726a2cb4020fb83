package dev.bellows.benchmarks.internal.jobs;

import dev.bellows.benchmarks.internal.options.Options;
import dev.bellows.benchmarks.internal.tables.Table;
import dev.bellows.benchmarks.internal.tables.TableStore;
import dev.bellows.benchmarks.internal.timing.Side;
import dev.bellows.benchmarks.internal.timing.SqlFile;
import dev.bellows.benchmarks.internal.timing.Work;
import dev.bellows.benchmarks.internal.timing.Workload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A job, ready to run on its table at the size that the options ask for. */
public record Job(String group, Work work, Work floor, Optional<Work> duckDb, Optional<Table> table)
    implements Workload {
  /** Ends a statement that comes before the query. Patterns hold semicolons too. */
  private static final Pattern BEFORE_QUERY = Pattern.compile("; (?=select )");

  /** A setting at the start of a job, which holds for that job alone. */
  private static final Pattern SETTING = Pattern.compile("\\Gset ([\\w.]+)=([^;]*); ");

  /** Begins a job whose query's rows go into Parquet. */
  private static final String WRITE = "write ";

  /** The folder for those rows, within each JVM's own. */
  private static final String WRITTEN = "written";

  static Job of(SqlFile.Entry entry, Options options) {
    Input input = Input.named(entry.input());
    Optional<Table> table = input.table().map(full -> full.withRows(options.rows(full.rows())));
    UnaryOperator<String> fill =
        sql -> Holes.fill(sql, () -> TableStore.ofCheckout().folder(table.orElseThrow()));
    String name = entry.name();
    String sql = fill.apply(entry.sql());
    boolean writes = sql.startsWith(WRITE);
    return new Job(
        entry.group(),
        writes ? pipeline(name, sql.substring(WRITE.length())) : work(name, sql),
        writes ? copyOfStocksRows(name) : work(name, fill.apply(input.floorSql())),
        entry.duckDb().map(fill).map(query -> Work.hashOf(name, "*columns(*)", "(" + query + ")")),
        table);
  }

  /** The answer is the sum of the hashes of the rows that were written. */
  private static Work pipeline(String name, String query) {
    return writing(name, query).withReadBack(Work.hashOf(name, "*", parquet(WRITTEN)).statements());
  }

  /** What writing costs. Stock Spark has had its turn before the floor, so the rows are there. */
  private static Work copyOfStocksRows(String name) {
    return writing(name, "select * from " + parquet("../" + Side.STOCK.folder() + "/" + WRITTEN));
  }

  private static Work writing(String name, String query) {
    return new Work(
        name, List.of("insert overwrite directory '" + WRITTEN + "' using parquet " + query));
  }

  private static String parquet(String folder) {
    return "parquet.`" + folder + "`";
  }

  /** The answer is the sum of the hashes of the query's rows. An insert has none. */
  private static Work work(String name, String sql) {
    Map<String, String> settings = new HashMap<>();
    Matcher setting = SETTING.matcher(sql);
    while (setting.find()) {
      settings.put(setting.group(1), setting.group(2));
    }
    List<String> statements =
        new ArrayList<>(List.of(BEFORE_QUERY.split(setting.replaceAll(""), -1)));
    if (!statements.get(statements.size() - 1).startsWith("insert ")) {
      String query = statements.remove(statements.size() - 1);
      statements.addAll(Work.hashOf(name, "*", "(" + query + ")").statements());
    }
    return new Work(name, Map.copyOf(settings), List.copyOf(statements), List.of());
  }
}
