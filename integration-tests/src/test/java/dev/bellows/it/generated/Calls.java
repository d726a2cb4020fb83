package dev.bellows.it.generated;

import static dev.bellows.it.generated.Call.Type.ARRAY;
import static dev.bellows.it.generated.Call.Type.BOOLEAN;
import static dev.bellows.it.generated.Call.Type.MAP;
import static dev.bellows.it.generated.Call.Type.NUMBER;
import static dev.bellows.it.generated.Call.Type.STRUCT;
import static dev.bellows.it.generated.Call.Type.TEXT;
import static dev.bellows.it.generated.Call.Type.TIME;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Calls of each function that Bellows takes, but for the tests of {@link Conditions}. Their
 * arguments come from small pools, because default settings build a kernel only for a pattern that
 * has seen many rows.
 */
final class Calls {
  private static final int KINDS = 32;
  private static final List<String> PATHS =
      List.of("$", "$.a", "$.k", "$.o", "$.o.a[1]", "$.b[0].c", "$.b[*].c", "$[0].a", "$[*].k");

  private final Dice dice;
  private final Scope scope;

  /** The regex calls of one scope mostly agree on these, so that they can share a match. */
  private final Supplier<String> usualLine;

  private final String usualPattern;

  /** Likewise for paths, which share a pass. */
  private final Supplier<String> usualDocument;

  Calls(Dice dice, Scope scope) {
    this.dice = dice;
    this.scope = scope;
    usualLine = scope.line();
    usualPattern = dice.pick(Values.PATTERNS);
    usualDocument = scope.subject(Column.DOCUMENT);
  }

  /** A call that throws, if at all, only on a malformed value. */
  Call any() {
    return ofKind(dice.below(KINDS));
  }

  /** Such a call of each function. */
  List<Call> ofEachKind() {
    return IntStream.range(0, KINDS).mapToObj(this::ofKind).toList();
  }

  private Call ofKind(int kind) {
    return switch (kind) {
      case 0, 1 -> extract(group());
      case 2 -> extractAll(group());
      case 3 -> replace(dice.pick("'#'", "'<$1>'", "'$2$0', 3", scope.name(Column.NUMBER)));
      case 4 -> Call.of(NUMBER, "regexp_instr(@, " + pattern() + ")", line());
      case 5 -> otherRegexCall();
      case 6, 7 -> split();
      case 8 -> splitPart();
      case 9 -> castToNumber();
      case 10 -> castToTime();
      case 11 -> parseTime();
      case 12 -> parseToSeconds("unix_timestamp");
      case 13 -> parseToSeconds("to_unix_timestamp");
      case 14 -> Call.of(TEXT, "cast(@ as string)", time());
      case 15 -> Call.of(TEXT, "date_format(@, " + printFormat() + ")", time());
      case 16 -> Call.of(TEXT, "from_unixtime(@ * 86413, " + printFormat() + ")", scope::id);
      case 17 -> parseUrl();
      case 18 -> map();
      case 19, 20 -> path();
      case 21 -> Call.of(NUMBER, "json_array_length(@)", document());
      case 22 -> Call.of(ARRAY, "json_object_keys(@)", document());
      case 23 -> fromJson(dice.pick("", "", ", map('mode', 'PERMISSIVE')"));
      case 24 -> record("from_csv(concat('1,', @)");
      case 25 -> Call.of(TEXT, "lower(@)", line());
      case 26 -> Call.of(TEXT, "upper(@)", line());
      case 27 -> Call.of(TEXT, "initcap(@)", line());
      case 28 -> Call.of(TEXT, Chains.translate(dice), line());
      case 29, 30 -> chain();
      default -> record("from_json(concat('{\"t\":\"', @, '\"}')");
    };
  }

  Call chain() {
    Call chain = Call.of(TEXT, Chains.of(dice), line());
    return dice.oneIn(5) ? chain.inside(ARRAY, "split(@, ' ')") : chain;
  }

  Call path() {
    String path =
        dice.oneIn(12)
            ? dice.pick("'$..a'", "concat('$.b[', " + scope.id() + " % 2, ']')")
            : "'" + dice.pick(PATHS) + "'";
    return Call.of(TEXT, "get_json_object(@, " + path + ")", document());
  }

  /** A call that throws on some rows, or does so in ANSI mode. */
  Call throwing() {
    return switch (dice.below(13)) {
      case 0 -> extract(9);
      case 1, 2, 3, 4, 5 -> extractAll(9);
      case 6 -> replace(dice.pick("'$9'", "'$'"));
      case 7, 8 -> map();
      case 9 -> split().inside(TEXT, dice.pick("@[3]", "element_at(@, -4)", "element_at(@, 0)"));
      case 10 -> fromJson(", map('mode', 'FAILFAST')");
      default ->
          dice.pick(
                  List.<Supplier<Call>>of(
                      this::castToNumber, this::castToTime, this::parseTime, this::parseUrl))
              .get();
    };
  }

  private Call extract(int group) {
    return Call.of(TEXT, "regexp_extract(@, " + pattern() + ", " + group + ")", line());
  }

  private Call extractAll(int group) {
    return Call.of(ARRAY, "regexp_extract_all(@, " + pattern() + ", " + group + ")", line());
  }

  private Call replace(String replacement) {
    return Call.of(TEXT, "regexp_replace(@, " + pattern() + ", " + replacement + ")", line());
  }

  private Call otherRegexCall() {
    return switch (dice.below(4)) {
      case 0 -> Call.of(NUMBER, "regexp_count(@, " + pattern() + ")", line());
      case 1 -> Call.of(TEXT, "regexp_substr(@, " + pattern() + ")", line());
      case 2 -> Call.of(BOOLEAN, "(@ like concat('%', " + scope.id() + " % 5, '_%'))", line());
      default -> Call.of(BOOLEAN, "(@ rlike " + pattern() + ")", line());
    };
  }

  private Call split() {
    String arguments = dice.pick("' '", "' '", "' '", "'[ ,]+'", "''", "' ', 2", pattern());
    return Call.of(ARRAY, "split(@, " + arguments + ")", line());
  }

  private Call splitPart() {
    String arguments = dice.pick("' ', ", "' ', ", "'/', ") + dice.pick("1", "2", "3", "-1");
    return Call.of(TEXT, "split_part(@, " + arguments + ")", line());
  }

  private Call castToNumber() {
    String type = dice.pick("double", "float", "decimal(5,2)", "int", "bigint", "tinyint");
    Supplier<String> subject = scope.subject(Column.NUMBER);
    return dice.oneIn(7)
        ? Call.of(BOOLEAN, cast("boolean"), subject)
        : Call.of(NUMBER, cast(type), subject);
  }

  private Call castToTime() {
    String call =
        dice.oneIn(4)
            ? dice.pick("to_timestamp(@)", "to_date(@)")
            : cast(dice.pick("timestamp", "timestamp_ntz", "date"));
    return Call.of(TIME, call, scope.subject(Column.TIME_TEXT));
  }

  private String cast(String type) {
    return dice.pick("cast", "try_cast") + "(@ as " + type + ")";
  }

  private Call parseTime() {
    String function =
        dice.pick(
            "to_timestamp", "try_to_timestamp", "to_timestamp_ntz", "to_timestamp_ltz", "to_date");
    return Call.of(TIME, function + "(@, " + parseFormat() + ")", scope.subject(Column.TIME_TEXT));
  }

  private Call parseToSeconds(String function) {
    return Call.of(
        NUMBER, function + "(@, " + parseFormat() + ")", scope.subject(Column.TIME_TEXT));
  }

  private Call parseUrl() {
    String function = dice.pick("parse_url", "parse_url", "try_parse_url");
    String part = dice.pick("'HOST'", "'PATH'", "'QUERY'", "'QUERY', 'q'", "'REF'");
    return Call.of(TEXT, function + "(@, " + part + ")", scope.subject(Column.URL));
  }

  private Call map() {
    String delimiters = dice.pick("'&', '='", "'&', '='", "'[&,]', '='");
    return Call.of(MAP, "str_to_map(@, " + delimiters + ")", scope.subject(Column.PAIRS));
  }

  /** A record of CSV or JSON with a time in its field {@code t}. */
  private Call record(String text) {
    String type = dice.pick("timestamp", "timestamp", "timestamp_ntz", "date");
    String options =
        dice.pick(
            "'mode', 'PERMISSIVE'",
            "'mode', 'PERMISSIVE'",
            "'mode', 'FAILFAST'",
            "'timestampFormat', '@', 'dateFormat', '@'".replace("@", Values.TIME_FORMAT));
    String call = text + ", 'k int, t " + type + "', map(" + options + "))";
    return Call.of(STRUCT, call, scope.subject(Column.TIME_TEXT));
  }

  private Call fromJson(String options) {
    String call = "from_json(@, '%s'" + options + ")";
    String fields =
        dice.pick(
            "a string, k int, t timestamp",
            "k decimal(5,2), b array<struct<c:string>>, o struct<a:array<string>>, t date",
            "t timestamp_ntz, k double, _corrupt_record string");
    return switch (dice.below(5)) {
      case 0 -> Call.of(MAP, call.formatted("map<string,string>"), document());
      case 1 -> Call.of(ARRAY, call.formatted("array<string>"), document());
      default -> Call.of(STRUCT, call.formatted(fields), document());
    };
  }

  private Supplier<String> document() {
    return dice.oneIn(5) ? scope.subject(Column.DOCUMENT) : usualDocument;
  }

  private Supplier<String> line() {
    return dice.oneIn(5) ? scope.line() : usualLine;
  }

  private Supplier<String> time() {
    Column column = dice.pick(List.of(Column.TIMESTAMP, Column.LOCAL_TIMESTAMP, Column.DATE));
    return dice.oneIn(6) ? castToTime().text() : () -> scope.name(column);
  }

  private String pattern() {
    if (dice.oneIn(7)) {
      return scope.name(Column.PATTERN);
    }
    return "r'" + (dice.oneIn(4) ? dice.pick(Values.PATTERNS) : usualPattern) + "'";
  }

  private int group() {
    return dice.below(3);
  }

  private String parseFormat() {
    return format(Values.TIME_FORMAT, "yyyy-M-d[ H:mm:ss]");
  }

  private String printFormat() {
    return format("yyyy-MM-dd HH:mm:ss.SSS", "EEE, d MMM yy h:mm a XXX");
  }

  /** One of the two, or each on every other row. */
  private String format(String usual, String other) {
    return dice.oneIn(7)
        ? "if(" + scope.id() + " % 2 = 0, '" + usual + "', '" + other + "')"
        : "'" + dice.pick(usual, usual, other) + "'";
  }
}
