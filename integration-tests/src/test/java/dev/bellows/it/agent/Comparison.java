package dev.bellows.it.agent;

import dev.bellows.it.Answers;
import dev.bellows.it.Modes;
import java.util.List;
import java.util.function.Supplier;
import org.apache.spark.sql.SparkSession;

/** Runs queries with the agent off and on, and prints "same" or both outcomes. */
final class Comparison {
  private final SparkSession spark;

  Comparison(SparkSession spark) {
    this.spark = spark;
  }

  void compareInEachMode(String name, String sql) {
    for (String mode : Modes.ALL) {
      use(mode);
      compare(name + " " + mode, sql);
    }
  }

  void use(String mode) {
    Modes.settings(mode).forEach(spark.conf()::set);
  }

  void compare(String name, String sql) {
    compare(name, sql, () -> Answers.of(() -> spark.sql(sql)));
  }

  void compare(String name, String query, Supplier<List<String>> answer) {
    List<String> stock = outcome(answer, false);
    List<String> agent = outcome(answer, true);
    String kind = Answers.isError(stock) ? "same " + String.join(" ", stock) : "same rows";
    Jobs.print(
        name,
        () ->
            agent.equals(stock)
                ? kind
                : query
                    + " gave "
                    + firstOnlyIn(agent, stock)
                    + " for "
                    + firstOnlyIn(stock, agent));
  }

  private List<String> outcome(Supplier<List<String>> answer, boolean enabled) {
    spark.conf().set("spark.bellows.enabled", enabled);
    return answer.get().stream().sorted().toList();
  }

  private static List<String> firstOnlyIn(List<String> rows, List<String> others) {
    return rows.stream().filter(row -> !others.contains(row)).limit(3).toList();
  }
}
