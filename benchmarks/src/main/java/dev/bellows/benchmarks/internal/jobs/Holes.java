package dev.bellows.benchmarks.internal.jobs;

import static dev.bellows.benchmarks.internal.tables.JobTables.WIDE_COLUMNS;
import static dev.bellows.benchmarks.internal.tables.Sql.each;
import static dev.bellows.benchmarks.internal.tables.WebTraffic.CRAWLERS;
import static java.util.stream.Collectors.joining;

import dev.bellows.benchmarks.internal.tables.Alphabet;
import dev.bellows.benchmarks.internal.tables.CsvTables;
import dev.bellows.benchmarks.internal.tables.JsonTables;
import dev.bellows.benchmarks.internal.tables.Sql;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The SQL for each {@code ${name}} of a job: what is too long or too repetitive to write out. */
final class Holes {
  private static final Pattern HOLE = Pattern.compile("\\$\\{(\\w+)}");

  private static final Pattern LIST = Pattern.compile("(branches|flags|ilikes)_(\\d+)");

  /** A kind of visitor, and the pattern that recognises its user agent. */
  private record Rule(String name, String pattern) {
    String literal() {
      return "r'" + pattern + "'";
    }
  }

  private static final List<Rule> RULES = rules();

  private Holes() {}

  /** Fills the holes. {@code folder} gives the files of the job's table. */
  static String fill(String sql, Supplier<Path> folder) {
    return HOLE.matcher(sql)
        .replaceAll(hole -> Matcher.quoteReplacement(text(hole.group(1), folder)));
  }

  private static String text(String hole, Supplier<Path> folder) {
    return switch (hole) {
      case "folder" -> Sql.quote(folder.get().toString());
      // For DuckDB, which reads no folders and doubles a quote.
      case "files" -> "'" + folder.get().resolve("part-*").toString().replace("'", "''") + "'";
      case "combined_log" ->
          """
          r'^(\\S+) (\\S+) (\\S+) \\[([^\\]]+)\\] "(\\S+) (\\S+) ([^"]*)" (\\d{3}) (\\d+|-) \
          "([^"]*)" "([^"]*)"'\
          """;
      case "rules" ->
          RULES.stream()
              .map(rule -> "('" + rule.name() + "', " + rule.literal() + ")")
              .collect(joining(", "));
      case "when_agent_rlike_each_rule" ->
          RULES.stream()
              .map(rule -> "when agent rlike " + rule.literal() + " then '" + rule.name() + "'")
              .collect(joining(" "));
      case "first_20_patterns" -> each(20, ", ", i -> RULES.get(i).literal());
      case "agent_ilike_any_crawler" ->
          CRAWLERS.stream().map(name -> "agent ilike '%" + name + "bot%'").collect(joining(" or "));
      case "request_columns" ->
          "concat('GET /u', id, ' 12 ms') s, concat('2021-03-04 05:06:', 10 + id % 50) ts";
      case "when_s_rlike_each_list" ->
          each(100, " ", i -> "when s rlike '" + Keywords.alternation(150, i) + "' then " + i);
      case "300_keywords" -> Keywords.alternation(300, 1);
      case "300_other_keywords" -> Keywords.alternation(300, 2);
      case "300_keywords_each_in_boundaries" ->
          "\\b" + Keywords.alternation(300, 4).replace("|", "\\b|\\b") + "\\b";
      case "100_greek_words" -> words(100, Alphabet.GREEK, 4);
      case "200_chinese_words" -> words(200, Alphabet.CHINESE, 2);
      case "date_of_each_column" -> each(WIDE_COLUMNS, ", ", i -> "date(c" + i + ")");
      case "any_column_rlike" -> each(WIDE_COLUMNS, " or ", i -> "c" + i + " rlike '^2.3'");
      case "click_schema" -> JsonTables.CLICK_SCHEMA;
      case "order_schema" -> JsonTables.ORDER_SCHEMA;
      case "trip_schema" -> CsvTables.TRIP_SCHEMA;
      case "duckdb_trip_columns" ->
          "{" + CsvTables.TRIP_SCHEMA.replaceAll("(\\w+) (\\w+)", "'$1': '$2'") + "}";
      case "sale_schema" -> CsvTables.SALE_SCHEMA;
      default -> list(hole);
    };
  }

  private static String words(int count, Alphabet alphabet, int length) {
    Random random = new Random(1);
    return each(count, "|", unused -> alphabet.word(random, length));
  }

  /** A hole such as {@code flags_100}: that many tests of the agent, each for another name. */
  private static String list(String hole) {
    Matcher parts = LIST.matcher(hole);
    if (!parts.matches()) {
      throw new IllegalStateException("No hole is called " + hole);
    }
    int count = Integer.parseInt(parts.group(2));
    // The last name is that of a real crawler, so that some rows match.
    List<String> names =
        List.of((Keywords.alternation(count - 1, 3) + "|" + CRAWLERS.get(0)).split("\\|", -1));
    IntFunction<String> rlike = i -> "agent rlike r'" + names.get(i) + "\\w*[/ -]\\d'";
    return switch (parts.group(1)) {
      case "branches" -> each(count, " ", i -> "when " + rlike.apply(i) + " then " + i);
      case "flags" -> each(count, ", ", rlike);
      default -> each(count, " or ", i -> "agent ilike '%" + names.get(i) + "%'");
    };
  }

  /** A rule for each crawler, in three shapes by turns, and three for systems. */
  private static List<Rule> rules() {
    List<String> shapes =
        List.of("%sBot/\\d+\\.\\d+", "(?i)\\b%s[- ](crawler|fetcher)", "compatible; %s\\w*[ /-]");
    List<Rule> rules = new ArrayList<>();
    for (String crawler : CRAWLERS) {
      rules.add(new Rule(crawler, shapes.get(rules.size() % shapes.size()).formatted(crawler)));
    }
    rules.add(new Rule("iPhone", "iPhone OS \\d+_\\d+.*Mobile"));
    rules.add(new Rule("Android", "Android \\d+;.*Mobile Safari"));
    rules.add(new Rule("Mac", "Mac OS X \\d+[_.]\\d+"));
    return List.copyOf(rules);
  }
}
