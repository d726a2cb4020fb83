package dev.bellows.it.generated;

import static dev.bellows.it.generated.Call.Type.ARRAY;
import static dev.bellows.it.generated.Call.Type.BOOLEAN;
import static dev.bellows.it.generated.Call.Type.NUMBER;
import static dev.bellows.it.generated.Call.Type.TEXT;
import static dev.bellows.it.generated.Call.Type.TIME;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Combines {@link Calls}, {@link Conditions} and {@link Rules} into the expressions of one
 * operator.
 */
final class Expressions {
  private final Dice dice;
  private final Scope scope;
  private final Calls calls;

  Expressions(Dice dice, Scope scope) {
    this.dice = dice;
    this.scope = scope;
    calls = new Calls(dice, scope);
  }

  /** Expressions that an operator evaluates side by side. */
  List<Call> columns() {
    List<Call> columns = new ArrayList<>();
    switch (dice.below(13)) {
      case 0, 1 -> columns.addAll(flags());
      case 2, 3, 4 -> columns.addAll(behindGates(dice.oneIn(4) ? calls.any() : calls.throwing()));
      case 5 -> columns.addAll(uses(calls.any()));
      case 6 -> columns.addAll(several(2, 6, calls::path));
      case 7 -> columns.addAll(several(2, 4, calls::chain));
      case 8 -> columns.addAll(several(2, 4, () -> rules().any()));
      default -> columns.addAll(several(3, 6, this::any));
    }
    columns.addAll(several(0, 1, this::any));
    return columns;
  }

  /** Calls of many functions, with nothing around them. */
  List<Call> plainCalls() {
    return several(8, 12, calls::any);
  }

  String condition() {
    return switch (dice.below(6)) {
      case 0 -> asCondition(calls.any());
      case 1 -> conditions().condition();
      case 2 -> rules().condition();
      default -> conditions().chain();
    };
  }

  String text() {
    return dice.oneIn(3) ? branches() : asText(dice.oneIn(3) ? calls.chain() : calls.any());
  }

  String chain() {
    return calls.chain().sql();
  }

  private Call any() {
    return switch (dice.below(16)) {
      case 0 -> fixed(BOOLEAN, conditions().chain());
      case 1 -> fixed(TEXT, branches());
      case 2 -> lambda();
      case 3 -> caught(dice.oneIn(2) ? calls.throwing() : calls.any());
      case 4 -> nested();
      case 5 -> rules().any();
      default -> use(calls.any());
    };
  }

  /** Enough tests of one subject for one pass to answer them. */
  private List<Call> flags() {
    Conditions conditions = conditions();
    return several(5, 9, () -> fixed(BOOLEAN, dice.pick("", "", "not ") + conditions.condition()));
  }

  private List<Call> uses(Call call) {
    return several(2, 4, () -> use(call));
  }

  /**
   * Uses of one call, each behind a condition that lets few rows through, or none. Spark may
   * evaluate a common subexpression ahead of the conditions, and then raises its error all the
   * same.
   */
  private List<Call> behindGates(Call call) {
    String opens = dice.oneIn(4) ? " %% 4 = %d" : " < -%d";
    Supplier<Call> gated =
        () -> {
          String gate = scope.id() + opens.formatted(dice.between(1, Values.MALFORMED));
          String form =
              dice.oneIn(6) ? "if(%s, %s, null)" : dice.pick("(%s and %s)", "(not %s or %s)");
          return fixed(BOOLEAN, form.formatted(gate, asCondition(call)));
        };
    return several(2, 4, gated);
  }

  /** The call under a function that turns errors into NULL. */
  private Call caught(Call call) {
    String form = dice.pick("string(try_to_binary(%s, 'utf-8'))", "string(try_add(length(%s), 1))");
    return fixed(TEXT, form.formatted(asText(call)));
  }

  /** A call whose subject is the result of another. */
  private Call nested() {
    Call inner = fixed(TEXT, asText(calls.any()));
    return switch (dice.below(3)) {
      case 0 -> fixed(BOOLEAN, new Conditions(dice, scope, inner.text()).chain());
      case 1 -> inner.inside(NUMBER, "try_cast(@ as double)");
      default -> use(inner.inside(ARRAY, "split(@, ' ')"));
    };
  }

  private Call lambda() {
    String lines =
        dice.pick("array(%s, %s)", "split(concat(%s, ',', %s), ',')")
            .formatted(scope.name(Column.LINE), scope.name(Column.REPEATED_LINE));
    Expressions body = new Expressions(dice, scope.with(Column.LINE, List.of("x")));
    return switch (dice.below(3)) {
      case 0 -> fixed(BOOLEAN, "exists(" + lines + ", x -> " + body.condition() + ")");
      case 1 -> fixed(ARRAY, "filter(" + lines + ", x -> " + body.condition() + ")");
      default -> {
        String texts = dice.several(1, 3, ", ", body::text);
        yield fixed(ARRAY, "flatten(transform(" + lines + ", x -> array(" + texts + ")))");
      }
    };
  }

  private String branches() {
    return conditions().branches(() -> asText(calls.any()));
  }

  private Conditions conditions() {
    return new Conditions(dice, scope, scope.testedLine());
  }

  private Rules rules() {
    return new Rules(dice, scope.testedLine());
  }

  /** The call itself, or a part of its result. */
  private Call use(Call call) {
    return dice.oneIn(4) ? call : part(call);
  }

  private Call part(Call call) {
    return switch (call.type()) {
      case ARRAY ->
          dice.oneIn(2)
              ? call.inside(NUMBER, "size(@)")
              : call.inside(
                  TEXT,
                  dice.pick(
                      "@[0]",
                      "element_at(@, -1)",
                      "get(@, 1)",
                      "get(@, 2)",
                      "try_element_at(@, 2)",
                      "try_element_at(@, -3)",
                      "array_join(@, '|')"));
      case MAP ->
          dice.oneIn(6)
              ? call.inside(NUMBER, "size(@)")
              : call.inside(TEXT, dice.pick("@['a']", "@['b']", "element_at(@, 'a')", "@['z']"));
      case STRUCT -> dice.oneIn(3) ? call.inside(NUMBER, "@.k") : call.inside(TIME, "@.t");
      case TEXT, NUMBER, BOOLEAN, TIME -> call;
    };
  }

  private String asText(Call call) {
    Call part = part(call);
    return part.type() == TEXT ? part.sql() : "string(" + part.sql() + ")";
  }

  private String asCondition(Call call) {
    Call part = part(call);
    String test =
        switch (part.type()) {
          case BOOLEAN -> "";
          case NUMBER -> " > 1";
          case TEXT -> dice.pick(" > '3'", " <> ''", " is not null");
          case TIME, ARRAY, MAP, STRUCT -> " is not null";
        };
    return "(" + part.sql() + test + ")";
  }

  private List<Call> several(int least, int most, Supplier<Call> call) {
    return Stream.generate(call).limit(dice.between(least, most)).toList();
  }

  private static Call fixed(Call.Type type, String sql) {
    return new Call(type, () -> sql);
  }
}
