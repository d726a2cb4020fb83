package dev.bellows.it.generated;

import dev.bellows.it.ReusedBuffers;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** The names under which an expression can read each column. */
final class Scope {
  private final Dice dice;
  private final Map<Column, List<String>> names = new EnumMap<>(Column.class);

  /** Whether a column is written in all its ways, and not always in the first. */
  private final boolean varies;

  /** Whether subjects are often declared never to be NULL. Most such queries fail in Spark too. */
  private final boolean lies;

  private Scope(Dice dice, boolean varies, boolean lies) {
    this.dice = dice;
    this.varies = varies;
    this.lies = lies;
  }

  /** The columns of a table or a subquery, with and without its name in front. */
  static Scope of(Dice dice, String relation) {
    Scope scope = qualified(dice, relation);
    scope.names.forEach((column, names) -> names.add(0, column.sqlName));
    return scope;
  }

  /** The columns of the only table, each under its own name alone. */
  static Scope plain(Dice dice) {
    Scope scope = new Scope(dice, false, false);
    for (Column column : Column.values()) {
      scope.names.put(column, List.of(column.sqlName));
    }
    return scope;
  }

  /** The columns of one side of a join whose other side has the same. */
  static Scope qualified(Dice dice, String relation) {
    Scope scope = new Scope(dice, dice.oneIn(2), dice.oneIn(10));
    for (Column column : Column.values()) {
      scope.names.put(column, new ArrayList<>(List.of(relation + "." + column.sqlName)));
    }
    return scope;
  }

  /** This scope with one more name for a column. */
  Scope withAlias(Column column, String alias) {
    List<String> more = new ArrayList<>(names.get(column));
    more.add(0, alias);
    return with(column, more);
  }

  /** This scope with other values, such as a lambda's, in the place of a column. */
  Scope with(Column column, List<String> others) {
    Scope scope = new Scope(dice, varies, lies);
    scope.names.putAll(names);
    scope.names.put(column, others);
    return scope;
  }

  String name(Column column) {
    if (!varies) {
      return names.get(column).get(0);
    }
    String name = dice.pick(names.get(column));
    return dice.oneIn(4) ? name.toUpperCase(Locale.ROOT) : name;
  }

  String id() {
    return name(Column.ID);
  }

  /** The column's value, at times inside another call. Each use may spell the column anew. */
  Supplier<String> subject(Column column) {
    String form =
        switch (dice.below(lies ? 6 : 20)) {
          case 0, 1 -> "lower(%s)";
          case 2 -> dice.pick("trim(%s)", "nvl(%s, '')", "regexp_replace(%s, ' +', ' ')");
          default -> lies ? Tables.NEVER_NULL + "(%s)" : "%s";
        };
    return () -> form.formatted(name(column));
  }

  /** The subject of a list. Spark's tests survive a false promise more often than its calls do. */
  Supplier<String> testedLine() {
    return dice.oneIn(5) ? () -> Tables.NEVER_NULL + "(" + name(Column.LINE) + ")" : line();
  }

  /** A subject that is a line of words. */
  Supplier<String> line() {
    Column column = dice.oneIn(4) ? Column.REPEATED_LINE : Column.LINE;
    return switch (dice.below(12)) {
      case 0 -> () -> ReusedBuffers.inEncodersBuffer(name(column));
      case 1 -> {
        // Two values in one array would make Spark's own answer depend on its order of evaluation.
        String inOwnArray = ReusedBuffers.inArray(dice.below(1_000_000), name(column));
        yield () -> inOwnArray;
      }
      case 2 -> Call.of(Call.Type.TEXT, Chains.mapping(dice), subject(column)).text();
      default -> subject(column);
    };
  }
}
