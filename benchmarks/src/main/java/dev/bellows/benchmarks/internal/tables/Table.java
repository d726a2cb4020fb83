package dev.bellows.benchmarks.internal.tables;

import java.nio.file.Path;

/**
 * A made-up table.
 *
 * @param format the name of a Spark data source
 * @param columns a select list over {@code id}, the number of the row
 * @param schema the columns and types to read it with; empty where the files say so themselves
 * @param options the data source's options in SQL, for writing and reading; may be empty
 */
public record Table(
    String name, String format, long rows, String columns, String schema, String options) {

  public static Table parquet(String name, long rows, String... columns) {
    return new Table(name, "parquet", rows, Sql.list(columns), "", "");
  }

  public Table withRows(long count) {
    return new Table(name, format, count, columns, schema, options);
  }

  /** The statement that writes the table as one file, unless its options ask for more. */
  String write(Path folder) {
    return "insert overwrite directory %s using %s %s select %s from range(0, %s, 1, 1)"
        .formatted(
            Sql.quote(folder.toString()),
            format,
            options.isEmpty() ? "" : "options (" + options + ")",
            columns,
            rows);
  }

  /** The statement that makes the folder's files a view with the table's name. */
  String view(Path folder) {
    return "create temporary view %s %s using %s options (path %s%s)"
        .formatted(
            name,
            schema.isEmpty() ? "" : "(" + schema + ")",
            format,
            Sql.quote(folder.toString()),
            options.isEmpty() ? "" : ", " + options);
  }
}
