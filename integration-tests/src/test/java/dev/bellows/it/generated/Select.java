package dev.bellows.it.generated;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/** Writes a SELECT: a projection, an aggregate, a window or a sort, and its filter. */
final class Select {
  private final Dice dice;
  private final Source source;
  private final boolean large;
  private final Scope scope;
  private final Expressions expressions;

  Select(Dice dice, Source source, boolean large) {
    this.dice = dice;
    this.source = source;
    this.large = large;
    scope = source.scope();
    expressions = new Expressions(dice, scope);
  }

  String sql() {
    String select =
        switch (dice.below(11)) {
          case 0, 1 -> aggregate();
          case 2 -> window();
          case 3 -> select(List.of(scope.id()), " where " + expressions.condition());
          case 4 -> large ? projection() : sorted();
          default -> projection();
        };
    return source.ctes().isEmpty()
        ? select
        : "with " + String.join(", ", source.ctes()) + " " + select;
  }

  /** One row that depends on every value of every function. */
  String ofEachFunction() {
    List<String> columns = new ArrayList<>();
    source.extras().forEach(extra -> columns.add("sum(hash(" + extra + "))"));
    new Calls(dice, scope).ofEachKind().forEach(call -> columns.add(aggregated(call)));
    return select(columns, "");
  }

  /** Large tables are where each function earns its kernels under default settings. */
  private List<Call> calls() {
    return large && !dice.oneIn(4) ? expressions.plainCalls() : expressions.columns();
  }

  private String projection() {
    List<String> columns = new ArrayList<>(List.of(scope.id()));
    columns.addAll(source.extras());
    calls().forEach(call -> columns.add(call.sql()));
    if (dice.oneIn(12)) {
      columns.add(scope.line().get() + " rlike " + subquery("max(p)"));
    }
    return select(columns, filter());
  }

  /** A sort evaluates its keys for two rows before it compares them. */
  private String sorted() {
    String keys = expressions.chain() + dice.pick(", ", " desc, ") + scope.id();
    return select(List.of(scope.id()), filter() + " sort by " + keys);
  }

  private String aggregate() {
    List<String> columns = new ArrayList<>();
    boolean grouped = dice.oneIn(2);
    if (grouped) {
      columns.add(dice.oneIn(2) ? expressions.text() : scope.id() + " % 5");
    }
    calls().forEach(call -> columns.add(aggregated(call)));
    if (dice.oneIn(4)) {
      columns.add("count(*) filter (where " + expressions.condition() + ")");
    }
    return select(columns, filter() + (grouped ? " group by 1" : ""));
  }

  /** One of these depends on every row, so that a single wrong value shows. */
  private String aggregated(Call call) {
    String form =
        switch (call.type()) {
          case BOOLEAN -> dice.pick("count_if(%s)", "sum(int(%s))");
          case MAP -> "bit_xor(xxhash64(map_entries(%s)))";
          case TEXT, NUMBER, TIME, ARRAY, STRUCT ->
              dice.oneIn(4) ? dice.pick("max(%s)", "collect_list(%s)") : "sum(hash(%s))";
        };
    return form.formatted(call.sql());
  }

  private String window() {
    String key = dice.oneIn(2) ? expressions.text() : scope.id() + " % 3";
    String over = " over (partition by " + key + " order by " + scope.id() + ")";
    List<String> columns = new ArrayList<>(List.of(scope.id(), "row_number()" + over));
    for (Call call : calls()) {
      columns.add(dice.oneIn(2) ? call.sql() : "lag(" + call.sql() + ")" + over);
    }
    return select(columns, filter());
  }

  private String filter() {
    return switch (dice.below(14)) {
      case 0, 1, 2 -> " where " + expressions.condition();
      case 3 -> " where " + scope.id() + " % 200 in " + subquery("id");
      case 4 ->
          dice.pick(" where exists ", " where not exists ")
              + "(select 1 from (select id other from "
              + subquery("id")
              + ") where other = "
              + scope.id()
              + " % 200)";
      case 5 ->
          " where "
              + scope.name(Column.LINE)
              + " = "
              + subquery("max(s)")
              + " or "
              + expressions.condition();
      default -> "";
    };
  }

  /** It cannot throw, since it may run beside another stage. */
  private String subquery(String column) {
    Scope inner = Scope.of(dice, "i");
    Conditions tests = new Conditions(dice, inner, () -> inner.name(Column.LINE));
    return "(select %s from %s i where %s)"
        .formatted(column, dice.pick(Tables.SMALL), dice.several(1, 5, " or ", tests::test));
  }

  private String select(List<String> columns, String rest) {
    return columns.stream()
        .collect(joining(",\n  ", "select " + source.hint(), "\nfrom " + source.from() + rest));
  }
}
