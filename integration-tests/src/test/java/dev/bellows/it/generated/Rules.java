package dev.bellows.it.generated;

import static dev.bellows.it.generated.Call.Type.ARRAY;
import static dev.bellows.it.generated.Call.Type.BOOLEAN;

import java.util.function.Supplier;

/** Lambdas that test one subject against each rule of a constant array. */
final class Rules {
  private final Dice dice;
  private final Supplier<String> subject;

  Rules(Dice dice, Supplier<String> subject) {
    this.dice = dice;
    this.subject = subject;
  }

  Call any() {
    boolean array = dice.oneIn(2);
    String sql = array ? call(dice.pick("filter", "transform")) : condition();
    return new Call(array ? ARRAY : BOOLEAN, () -> sql);
  }

  String condition() {
    return call(dice.pick("exists", "forall"));
  }

  private String call(String function) {
    return switch (dice.below(5)) {
      case 0 -> call(function, () -> "'%" + word() + "_%'", dice.pick("@ like #", "@ ilike #"));
      case 1 ->
          call(
              function,
              () -> "'" + word() + "'",
              dice.pick(
                  "lower(@) like concat('%', #, '%')",
                  "contains(lower(@), #)",
                  "upper(@) rlike concat('^', upper(#))",
                  "startswith(@, #) or endswith(@, #)"));
      default -> call(function, this::pattern, dice.pick("@ rlike #", "@ not rlike #"));
    };
  }

  /** The test has {@code @} for the subject and {@code #} for the rule. */
  private String call(String function, Supplier<String> rule, String test) {
    boolean structs = dice.oneIn(3);
    Supplier<String> element =
        () -> {
          String text = dice.oneIn(40) ? "string(null)" : rule.get();
          return structs ? "named_struct('k', " + dice.below(9) + ", 'text', " + text + ")" : text;
        };
    String body = test.replace("#", structs ? "each.text" : "each").replace("@", subject.get());
    return "%s(array(%s), each -> %s)".formatted(function, dice.several(3, 7, ", ", element), body);
  }

  /** No list takes the rare ones: the first is refused, and the second is an error. */
  private String pattern() {
    String pattern =
        dice.oneIn(40)
            ? dice.pick("\\X{30}", "(")
            : dice.pick(dice.pick(Values.PATTERNS), "^" + word(), word() + " ?\\d", word());
    return "r'" + pattern + "'";
  }

  private String word() {
    return dice.pick(Values.WORDS);
  }
}
