package dev.bellows.benchmarks.internal.timing;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Times works on DuckDB, on one thread. It has no tasks, so its wall time stands for theirs. */
public final class DuckDbServer extends Server {
  static final String DRIVER = "org.duckdb:duckdb_jdbc:2.0.0.1";

  /** JSON and Parquet are built into the driver, so no extension has to be fetched. */
  private static final List<String> SETTINGS =
      List.of(
          "set threads = 1",
          "set autoinstall_known_extensions = false",
          "set autoload_known_extensions = false");

  private final Statement duckDb;

  private DuckDbServer(Statement duckDb) {
    this.duckDb = duckDb;
  }

  public static void main(String[] args) throws Exception {
    try (Connection inMemory = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = inMemory.createStatement()) {
      new DuckDbServer(statement).serve();
    }
  }

  /** The set-up is Spark's views. DuckDB's queries name their files themselves. */
  @Override
  void open(Request.Open session) throws SQLException {
    for (String setting : SETTINGS) {
      duckDb.execute(setting);
    }
  }

  @Override
  Run.Answered run(Work work, boolean first) throws SQLException {
    long start = System.nanoTime();
    String answer = "";
    for (String query : work.statements()) {
      try (ResultSet rows = duckDb.executeQuery(query)) {
        answer = rows.next() ? String.valueOf(rows.getString(1)) : "";
      }
    }
    long nanos = System.nanoTime() - start;
    return new Run.Answered(
        work.name(), first, nanos, TimeUnit.NANOSECONDS.toMillis(nanos), 0, answer);
  }
}
