package dev.bellows.agent.internal.plan;

import static dev.bellows.agent.internal.plan.Trees.S;
import static dev.bellows.agent.internal.plan.Trees.T;
import static dev.bellows.agent.internal.plan.Trees.outcomeOf;
import static dev.bellows.agent.internal.plan.Trees.text;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.interpreted.Interpretation;
import dev.bellows.agent.internal.plan.adapter.Expressions;
import dev.bellows.agent.internal.runtime.TestRuntime;
import dev.bellows.agent.internal.spark.Scala;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.Contains;
import org.apache.spark.sql.catalyst.expressions.EndsWith;
import org.apache.spark.sql.catalyst.expressions.EqualTo;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Like;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.Not;
import org.apache.spark.sql.catalyst.expressions.Or;
import org.apache.spark.sql.catalyst.expressions.RLike;
import org.apache.spark.sql.catalyst.expressions.RegExpExtract;
import org.apache.spark.sql.catalyst.expressions.StartsWith;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.ObjectType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A rewritten CASE or chain has the original's values and errors, on seeded random trees and rows.
 */
class RewrittenListsTest {
  private static final int TREES = 150;
  private static final int ROWS = 40;

  private final TestRuntime jvm = TestRuntime.withRealKernels();
  private final Stage stage = new Planner(jvm.runtime).newStage();
  private final Map<Class<?>, Integer> plans = new HashMap<>();
  private Random random;
  private InternalRow row;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aRewrittenCaseEqualsTheOriginal(int seed) {
    check(
        seed,
        () -> {
          List<Expression> conditions = conditions();
          boolean constant = random.nextBoolean();
          List<Expression> values = conditions.stream().map(unused -> value(constant)).toList();
          return Expressions.caseWhen(
              conditions, values, random.nextBoolean() ? null : value(constant));
        });
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aRewrittenChainEqualsTheOriginal(int seed) {
    check(
        seed,
        () ->
            conditions().stream().reduce(random.nextBoolean() ? Or::new : And::new).orElseThrow());
  }

  private void check(int seed, Supplier<Expression> trees) {
    random = new Random(seed);
    for (int i = 0; i < TREES; i++) {
      Expression original = trees.get();
      Expression rewritten = Trees.onKernels(() -> carryOut(original));
      for (int j = 0; j < ROWS; j++) {
        row = Trees.row(word(8), word(8));
        assertThat(outcomeOf(() -> rewritten.eval(row)))
            .as("%s on %s", original, row)
            .isEqualTo(outcomeOf(() -> original.eval(row)));
      }
    }
    assertThat(plans.get(Plan.Switch.class)).isGreaterThan(TREES / 3);
    assertThat(plans.get(Plan.Rewrite.class)).isGreaterThan(TREES / 10);
    assertThat(jvm.counts().kernelRows()).isGreaterThan(TREES * ROWS / 2);
    assertThat(jvm.warnings).isEmpty();
  }

  /** Puts each plan in the place of its node, as the patches would. */
  private Expression carryOut(Expression tree) {
    return Substitution.of(
        tree,
        node -> {
          Plan plan = ListPlanner.plans(node) ? stage.planAt(node) : null;
          if (plan == null) {
            return null;
          }
          plans.merge(plan.getClass(), 1, Integer::sum);
          stage.check(node, plan);
          return plan instanceof Plan.Rewrite rewrite
              ? carryOut(rewrite.expression())
              : asExpression(Interpretation.of(plan, stage, jvm.runtime).get(), node.dataType());
        });
  }

  /** An expression whose evaluation is the guard's. */
  private Expression asExpression(Interpretation guard, DataType type) {
    Supplier<Object> answer = () -> guard.evaluateRow(row);
    return Scala.construct(
        Invoke.class,
        new Literal(answer, new ObjectType(Supplier.class)),
        "get",
        type,
        Scala.seq(),
        Scala.seq(),
        false,
        true,
        true);
  }

  /** Runs on one subject, parted now and then by another subject, a refused pattern or an error. */
  private List<Expression> conditions() {
    int strangers = random.nextInt(3);
    return Stream.generate(() -> random.nextInt(12) < strangers ? stranger() : condition(2))
        .limit(4 + random.nextInt(14))
        .toList();
  }

  private Expression condition(int depth) {
    Expression letters = text(letters(2 + random.nextInt(2)));
    return switch (random.nextInt(depth == 0 ? 7 : 10)) {
      case 0, 1 -> new RLike(S, text(letters(1) + ".?" + letters(2)));
      case 2 -> new Like(S, text("%" + letters(1) + "_" + letters(1)), '\\');
      case 3 -> new Contains(S, letters);
      case 4 -> new StartsWith(S, letters);
      case 5 -> new EndsWith(S, letters);
      case 6 -> new EqualTo(S, letters);
      case 7 -> new Not(condition(depth - 1));
      case 8 -> new And(condition(depth - 1), condition(depth - 1));
      default -> new Or(condition(depth - 1), condition(depth - 1));
    };
  }

  private Expression stranger() {
    return switch (random.nextInt(3)) {
      case 0 -> new RLike(T, text(letters(2)));
      case 1 -> new RLike(S, text(letters(2) + "\\X"));
      default -> new EqualTo(throwing(), text(""));
    };
  }

  private Expression value(boolean constant) {
    return switch (random.nextInt(constant ? 2 : 5)) {
      case 0 -> text(letters(5));
      case 1 -> text(random.nextInt(4) == 0 ? null : letters(5));
      case 2 -> S;
      case 3 -> T;
      default -> throwing();
    };
  }

  /** The pattern has no group, which is an error on a row that matches. */
  private Expression throwing() {
    return new RegExpExtract(T, text(letters(2)), Expressions.number(1 + random.nextInt(9)));
  }

  private String word(int longest) {
    return random.nextInt(8) == 0 ? null : letters(random.nextInt(longest));
  }

  private String letters(int count) {
    return random
        .ints(count, 0, 3)
        .mapToObj(i -> List.of("a", "b", "\u00e9").get(i))
        .collect(joining());
  }
}
