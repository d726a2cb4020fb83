package dev.bellows.it.generated;

import java.util.List;
import java.util.function.Supplier;

/** Tests of one subject, and the lists that are made of them. */
final class Conditions {
  private enum Kind {
    RLIKE,
    LIKE,
    /** What Spark runs without a regex. */
    SIMPLE
  }

  private final Dice dice;
  private final Scope scope;
  private final Supplier<String> subject;

  /** People tend to write a list in one way, and Spark's code differs for each kind of test. */
  private final List<Kind> kinds;

  Conditions(Dice dice, Scope scope, Supplier<String> subject) {
    this.dice = dice;
    this.scope = scope;
    this.subject = subject;
    List<Kind> all = List.of(Kind.values());
    kinds = dice.oneIn(2) ? all : List.of(dice.oneIn(2) ? Kind.RLIKE : dice.pick(all));
  }

  /** One test, which throws only if its subject does. */
  String test() {
    String test =
        switch (dice.pick(kinds)) {
          case RLIKE -> rlike();
          case LIKE -> like();
          case SIMPLE -> simple();
        };
    return "(" + test + ")";
  }

  /** One test, or two. */
  String condition() {
    return switch (dice.below(10)) {
      case 0 -> "(" + test() + " or " + test() + ")";
      case 1 -> "(" + test() + " and not " + test() + ")";
      default -> test();
    };
  }

  /** A chain of OR or of AND. As a filter, the second is a list of conjuncts. */
  String chain() {
    return dice.oneIn(2)
        ? "(" + dice.several(3, 8, " or ", this::member) + ")"
        : "(" + dice.several(3, 8, " and ", () -> "not " + member()) + ")";
  }

  /** A CASE whose values are all constants, or in part what {@code text} gives. */
  String branches(Supplier<String> text) {
    boolean constants = dice.oneIn(2);
    Supplier<String> value =
        () -> constants || dice.oneIn(2) ? dice.pick("'a'", "'b'", "'null'", "null") : text.get();
    return "case "
        + dice.several(3, 9, " ", () -> "when " + member() + " then " + value.get())
        + dice.pick(" else 'other' end", " else string(null) end");
  }

  private String member() {
    return dice.oneIn(14) ? "(" + stranger() + ")" : condition();
  }

  /** No list takes these, so each parts one in two. */
  private String stranger() {
    return switch (dice.below(5)) {
      case 0 -> subject.get() + " rlike r'\\X\\X{30}'";
      case 1 -> scope.id() + " % 7 = 3";
      case 2 -> subject.get() + " rlike " + scope.name(Column.PATTERN);
      case 3 -> "if(" + scope.id() + " = " + dice.below(400) + ", raise_error('reached'), false)";
      default -> scope.name(Column.URL) + " like '%a_b%'";
    };
  }

  private String rlike() {
    String pattern =
        switch (dice.below(5)) {
          case 0 -> dice.pick(Values.PATTERNS);
          case 1 -> "(?i)\\b" + word() + "\\s*\\d";
          case 2 -> "^(" + word() + "|" + word() + "y)";
          default -> words();
        };
    return dice.pick("%s rlike r'%s'", "%s regexp r'%s'", "regexp_like(%s, r'%s')")
        .formatted(subject.get(), pattern);
  }

  private String like() {
    return subject.get()
        + switch (dice.below(4)) {
          case 0 ->
              dice.pick(" like any (", " like all (", " not like any (")
                  + dice.several(2, 3, ", ", () -> "'%" + word() + dice.pick("_%'", "__'", "%'"))
                  + ")";
          case 1 -> " ilike '%" + word() + "_%'";
          default -> " like '%" + word() + dice.pick("_", "%") + word() + "%'";
        };
  }

  private String simple() {
    if (dice.oneIn(4)) {
      return dice.pick("contains", "startswith", "endswith")
          + "(%s, '%s')".formatted(subject.get(), words());
    }
    String pattern = dice.pick("%@%", "%@%", "%@%", "@%", "%@", "@", "@%" + word());
    return subject.get() + dice.pick(" like '", " ilike '") + pattern.replace("@", words()) + "'";
  }

  private String words() {
    return dice.several(1, 2, " ", this::word);
  }

  private String word() {
    return dice.pick(Values.WORDS);
  }
}
