package dev.bellows.it.generated;

import java.util.List;

/**
 * What a query selects from: a table, perhaps in subqueries or CTEs, perhaps joined to another.
 *
 * <p>Stages that run at the same time would race for the first error. So there is at most one join,
 * and where both of its sides are shuffled, only one can throw.
 *
 * @param ctes the definitions after WITH
 * @param hint what follows SELECT
 * @param from what follows FROM
 * @param extras columns that a subquery has computed
 */
record Source(List<String> ctes, String hint, String from, Scope scope, List<String> extras) {
  /** With {@code wellFormed}, it leaves out the rows that hold malformed values. */
  static Source draw(Dice dice, String table, boolean wellFormed) {
    String rows = wellFormed ? wellFormed(table) : table;
    Source source = new Source(List.of(), "", rows + " t", Scope.of(dice, "t"), List.of());
    return switch (dice.below(15)) {
      case 0, 1 -> source.inSubquery(dice);
      case 2, 3 -> source.inSubquery(dice).inCte();
      case 4 -> source.joinedToItsLike(dice);
      case 5 -> source.joinedToRules(dice);
      case 6 -> source.inSubquery(dice).joinedToRules(dice);
      case 7 -> source.exploded(dice);
      case 8, 9 -> source.withTuple(dice);
      case 10 -> source.joinedByText(dice);
      default -> source;
    };
  }

  /** The well-formed rows of a table, with a tuple, and with no false promise about NULL. */
  static Source plain(Dice dice, String table) {
    String view = " t lateral view json_tuple(j, 'a', 'k') v as v0, v1";
    return new Source(
        List.of(), "", wellFormed(table) + view, Scope.plain(dice), List.of("v0", "v1"));
  }

  private static String wellFormed(String table) {
    return "(select * from " + table + " where id % 4 < " + Values.MALFORMED + ")";
  }

  /** The subquery gives the line a second name, and Spark merges its expressions with the outer. */
  private Source inSubquery(Dice dice) {
    Expressions inner = new Expressions(dice, scope);
    Conditions tests = new Conditions(dice, scope, () -> scope.name(Column.LINE));
    String computed = dice.oneIn(2) ? inner.text() : dice.several(2, 4, ", ", tests::test);
    String rest =
        switch (dice.below(6)) {
          case 0 -> " where " + inner.condition();
          case 1 -> dice.pick(" sort by id desc", " limit 150");
          default -> "";
        };
    String query = "(select *, s as line, struct(" + computed + ") e from " + from + rest + ")";
    return new Source(
        ctes, hint, query + " q", Scope.of(dice, "q").withAlias(Column.LINE, "line"), List.of("e"));
  }

  private Source inCte() {
    String query = from.substring(0, from.lastIndexOf(' '));
    return new Source(List.of("q as " + query), hint, "q", scope, extras);
  }

  /** Both sides have a column of each name. The broadcast side ends before the other starts. */
  private Source joinedToItsLike(Dice dice) {
    String join =
        dice.pick(" join ", " left join ") + dice.pick(Tables.SMALL) + " b on t.id % 211 = b.id";
    Scope both =
        Scope.qualified(dice, "t")
            .with(Column.LINE, List.of(dice.pick("t.s", "b.s"), "b.s"))
            .with(Column.REPEATED_LINE, List.of("b.u"));
    return new Source(ctes, "/*+ broadcast(b) */ ", from + join, both, extras);
  }

  /** The patterns come from the other side. */
  private Source joinedToRules(Dice dice) {
    String on = scope.id() + " % 8 = r.k";
    if (dice.oneIn(2)) {
      on += " and " + scope.name(Column.LINE) + " rlike r.rule";
    }
    String join =
        dice.pick(" join ", " left join ")
            + "(select id k, p rule from dictionary where id < 7) r on "
            + on;
    String strategy = dice.pick("broadcast", "broadcast", "merge", "shuffle_hash");
    Scope rules = scope.with(Column.PATTERN, List.of("rule", "r.rule"));
    return new Source(ctes, "/*+ " + strategy + "(r) */ ", from + join, rules, extras);
  }

  /** Each side's key is a chain of calls. */
  private Source joinedByText(Dice dice) {
    String key = Chains.of(dice);
    String join =
        "%s(select id k, s other from plain) r on %s %% 20 = r.k %% 20 and %s = %s"
            .formatted(
                dice.pick(" join ", " left join "),
                scope.id(),
                key.replace("@", scope.line().get()),
                key.replace("@", "other"));
    String strategy = dice.pick("broadcast", "merge", "shuffle_hash");
    return new Source(ctes, "/*+ " + strategy + "(r) */ ", from + join, scope, extras);
  }

  /** The first value of the tuple is at times the line. */
  private Source withTuple(Dice dice) {
    String names =
        dice.pick("'a', 'k', 'o'", "'a', 'k', 'o'", "'t', 'b', 't'", "'a', 'z', string(null)");
    String view =
        " lateral view json_tuple(%s, %s) v as v0, v1, v2"
            .formatted(scope.subject(Column.DOCUMENT).get(), names);
    Scope all = dice.oneIn(3) ? scope.with(Column.LINE, List.of("v0", "v.v0")) : scope;
    return new Source(ctes, hint, from + view, all, List.of("v0", "v1", "v2"));
  }

  private Source exploded(Dice dice) {
    String line =
        dice.oneIn(2) ? scope.name(Column.LINE) : Chains.of(dice).replace("@", scope.line().get());
    String view = " lateral view outer explode(split(" + line + ", ',')) v as w";
    return new Source(
        ctes, hint, from + view, scope.with(Column.LINE, List.of("w", "v.w")), extras);
  }
}
