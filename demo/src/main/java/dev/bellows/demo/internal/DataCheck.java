package dev.bellows.demo.internal;

import java.util.Locale;
import java.util.Map;
import org.apache.spark.sql.types.StructType;

/** Asks stock Spark whether it reads a file as records, since timing corrupt ones means nothing. */
public final class DataCheck {
  /** Starts a line of stdout that is for the user. */
  static final String FINDING = "FINDING ";

  static final String MULTI_LINE =
      "Bellows speeds up files with one record a line, and leaves multiLine files to Spark, so there is nothing to compare";

  private DataCheck() {}

  public static void main(String[] args) {
    DataSession.run(args, DataCheck::check);
  }

  private static void check(DataSession session) {
    checkOptions(session);
    DataFormat format = session.format();
    StructType schema =
        session.reader().option("mode", "DROPMALFORMED").load(session.file()).schema();
    if (schema.isEmpty()) {
      DataSession.giveUp("Spark finds no record with a value. Each line must be one record");
    }
    if (format.isCsv() && schema.size() == 1 && !format.has("sep")) {
      DataSession.giveUp(
          "Spark finds only one column in the first line. Remove any title above the header, or name the separator, as in --option 'sep=;'");
    }
    if (format.has("mode")) {
      // FAILFAST is to fail here, and not in a timed run.
      count(session, schema, Map.of());
    }
    long records = count(session, schema, Map.of("mode", "PERMISSIVE"));
    if (format.isCsv()
        && !format.has("multiLine")
        && count(session, schema, Map.of("mode", "PERMISSIVE", "multiLine", "true")) < records) {
      DataSession.giveUp(
          "a quoted value has a line break. "
              + MULTI_LINE
              + ". If a quote in a value is written twice, add --option 'escape=\"'. To read each line as a record anyway, add --option multiLine=false");
    }
    long malformed = records - count(session, schema, Map.of("mode", "DROPMALFORMED"));
    String found =
        String.format(
            Locale.ROOT,
            "Spark finds columns: %,d, records: %,d, malformed: %,d",
            schema.size(),
            records,
            malformed);
    if (2 * malformed > records) {
      String advice =
          format.isCsv()
              ? "Remove any title above the header, or name the dialect, as in --option 'sep=;' or --option 'escape=\"'"
              : "Each line must be one JSON object";
      DataSession.giveUp(found + ". " + advice);
    }
    System.out.println(FINDING + found + ".");
  }

  /** Sets up a reader but reads no row, so Spark's own message is safe to show. */
  private static void checkOptions(DataSession session) {
    try {
      session.reader().schema("a STRING").load(session.file()).queryExecution().toRdd();
    } catch (Exception refusal) {
      DataSession.giveUp("Spark refuses an option: " + refusal);
    }
  }

  /** Counts with these options on top. Unlike {@code Dataset.count}, this parses every column. */
  private static long count(DataSession session, StructType schema, Map<String, String> options) {
    return session
        .reader()
        .schema(schema)
        .options(options)
        .load(session.file())
        .queryExecution()
        .toRdd()
        .count();
  }
}
