package dev.bellows.it.agent;

import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Runs queries with the agent off and on, and prints "same" or both outcomes. */
final class Comparison {
  private static final Map<String, Map<String, String>> MODES =
      Map.of(
          "whole-stage", Map.of("wholeStage", "true", "factoryMode", "CODEGEN_ONLY"),
          "generated", Map.of("wholeStage", "false", "factoryMode", "CODEGEN_ONLY"),
          "interpreted", Map.of("wholeStage", "false", "factoryMode", "NO_CODEGEN"));

  private final SparkSession spark;

  Comparison(SparkSession spark) {
    this.spark = spark;
  }

  void compareInEachMode(String name, String sql) {
    for (String mode : MODES.keySet()) {
      use(mode);
      compare(name + " " + mode, sql);
    }
  }

  void use(String mode) {
    MODES.get(mode).forEach((key, value) -> spark.conf().set("spark.sql.codegen." + key, value));
  }

  void compare(String name, String sql) {
    List<String> stock = outcome(sql, false);
    List<String> agent = outcome(sql, true);
    String kind =
        stock.size() == 1 && stock.get(0).startsWith("ERROR")
            ? "same " + stock.get(0)
            : "same rows";
    Jobs.print(
        name,
        () ->
            agent.equals(stock)
                ? kind
                : sql + " gave " + firstOnlyIn(agent, stock) + " for " + firstOnlyIn(stock, agent));
  }

  private List<String> outcome(String sql, boolean enabled) {
    spark.conf().set("spark.bellows.enabled", enabled);
    try {
      return spark.sql(sql).collectAsList().stream().map(Row::toString).sorted().toList();
    } catch (Exception thrown) {
      Throwable cause = thrown;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      return List.of("ERROR " + cause);
    }
  }

  private static List<String> firstOnlyIn(List<String> rows, List<String> others) {
    return rows.stream().filter(row -> !others.contains(row)).limit(3).toList();
  }
}
