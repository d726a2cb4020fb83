package dev.bellows.it.agent;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;

/**
 * Makes queries in which expressions ask one row many questions. The table {@code t} has the
 * strings {@code s} and {@code u} and the number {@code id}.
 */
final class RandomQueries {
  /** Rows are made of these. Some are not ASCII, and some change when they are lowered. */
  static final List<String> WORDS =
      List.of(
          "GET",
          "get",
          "/api",
          "bot/2.1",
          "Gecko",
          "crawler",
          "200",
          "404",
          "x",
          "a,b",
          "",
          "k=v",
          "caf\u00e9",
          "\u041a\u043e\u0442",
          "\ud83d\ude00",
          "\u212Aelvin",
          "\u0130d");

  private static final List<String> LINES =
      List.of(
          "^(\\S+) (\\S*) ?(\\d+)?", "(\\w+)=(\\w+)|(bot)/(\\d)", "(?i)(get) (/\\w+)", "(.)(.)\\b");

  /** No kernel takes the first, and Spark raises an error for the last if a row reaches it. */
  private static final List<String> STRANGERS =
      List.of(
          "$ rlike r'\\X\\X{30}'",
          "id % 7 = 3",
          "length(u) > 20",
          "if(id = 77, raise_error('reached'), false)");

  private final Random random;

  RandomQueries(long seed) {
    random = new Random(seed);
  }

  /** The kinds come in turn, so that a few queries have them all. */
  String query(int number) {
    String subject = pick(List.of("s", "s", "s", "u", "trim(s)", "lower(s)"));
    String sql =
        switch (number % 8) {
          case 0 -> groups();
          case 1 -> "select id, " + branches() + ", " + branches() + " from t";
          case 2 -> "select id from t where " + chain(" or ", 8);
          case 3 ->
              "select id, "
                  + chain(" and ", 5)
                  + " from t where "
                  + some(6, " and ", i -> "not " + test());
          case 4 ->
              "select id, "
                  + some(9, ", ", i -> pick(List.of("", "int", "not ")) + "(" + condition() + ")")
                  + " from t";
          case 5 ->
              "select "
                  + some(7, ", ", i -> "sum(int(" + test() + "))")
                  + " from t group by "
                  + branches();
          case 6 ->
              "select id, "
                  + some(4, ", ", i -> piece())
                  + " from t where "
                  + piece()
                  + " is not null or id % 2 = 0";
          default -> lambdas();
        };
    return sql.replace("$", subject);
  }

  private String groups() {
    String pattern = "r'" + pick(LINES) + "'";
    String extracts =
        some(
            4,
            ", ",
            i ->
                "regexp_extract("
                    + (i == 3 ? "u" : "$")
                    + ", "
                    + pattern
                    + ", "
                    + random.nextInt(random.nextInt(8) == 0 ? 6 : 3)
                    + ")");
    return "select id, "
        + extracts
        + ", case when $ rlike "
        + pattern
        + " then regexp_extract($, "
        + pattern
        + ", 1) end from t"
        + (random.nextBoolean() ? " where $ rlike " + pattern : "");
  }

  private String lambdas() {
    String pattern = "r'" + pick(LINES) + "'";
    List<String> fields =
        List.of(
            branches(),
            chain(" or ", 5),
            piece(),
            "regexp_extract($, " + pattern + ", 1)",
            "regexp_extract($, " + pattern + ", 2)");
    String parts =
        "named_struct(" + some(fields.size(), ", ", i -> "'f" + i + "', " + fields.get(i)) + ")";
    return "select id, transform(array(s, u), x -> " + parts.replace("$", "x") + ") from t";
  }

  private String branches() {
    boolean constants = random.nextBoolean();
    IntFunction<String> value =
        i ->
            constants || i % 2 == 0
                ? (i == 4 ? "null" : "'v" + i + "'")
                : pick(List.of("u", "string(id)", "regexp_extract($, r'(\\d+)', 1)"));
    return "case "
        + some(
            3 + random.nextInt(9),
            " ",
            i -> "when " + conditionOrStranger() + " then " + value.apply(i))
        + (random.nextBoolean() ? " else 'other' end" : " end");
  }

  private String chain(String operator, int length) {
    return "("
        + some(
            length + random.nextInt(5),
            operator,
            i -> (operator.contains("and") ? "not " : "") + conditionOrStranger())
        + ")";
  }

  private String conditionOrStranger() {
    return random.nextInt(9) == 0 ? "(" + pick(STRANGERS) + ")" : condition();
  }

  private String condition() {
    return switch (random.nextInt(8)) {
      case 0 -> "(" + test() + " or " + test() + ")";
      case 1 -> "(" + test() + " and not " + test() + ")";
      default -> test();
    };
  }

  private String test() {
    String word = pick(WORDS) + (random.nextInt(3) > 0 ? " " + pick(WORDS) : "");
    return "("
        + switch (random.nextInt(12)) {
          case 0, 1 -> "$ rlike r'" + word + "'";
          case 2 -> "$ rlike r'(?i)\\b" + word + "\\s*\\d'";
          case 3 -> "$ rlike r'^(" + word + "|" + pick(WORDS) + "y)'";
          case 4, 5 -> "$ ilike '%" + word + "%'";
          case 6 -> "$ like '%" + word + "%'";
          case 7 ->
              "$ "
                  + pick(List.of("like", "ilike"))
                  + " '"
                  + pick(List.of(word + "%", "%" + word, word))
                  + "'";
          case 8 ->
              "$ " + pick(List.of("like", "ilike")) + " '" + pick(WORDS) + "%" + pick(WORDS) + "'";
          case 9 -> "$ like '%" + word + "_" + pick(WORDS) + "%'";
          case 10 ->
              "$ like any ('%" + word + "%', '_" + pick(WORDS) + "%', '%" + pick(WORDS) + "__')";
          default -> "contains($, '" + word + "')";
        }
        + ")";
  }

  private String piece() {
    String split =
        "split($, " + pick(List.of("' '", "' '", "' '", "'[ ,]+'", "''", "' ', 2")) + ")";
    return switch (random.nextInt(7)) {
      case 0, 1 -> split + "[" + random.nextInt(4) + "]";
      case 2 -> "element_at(" + split + ", " + pick(List.of(1, 2, -1, -3)) + ")";
      case 3 -> "try_element_at(" + split + ", " + pick(List.of(1, 3, -2, 40)) + ")";
      case 4 -> "size(" + split + ")";
      case 5 -> "regexp_count($, r'" + pick(List.of("\\d+", "\\b", "e")) + "')";
      default -> "get(" + split + ", " + random.nextInt(3) + ")";
    };
  }

  private static String some(int count, String separator, IntFunction<String> part) {
    return Jobs.each(count, separator, part);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
