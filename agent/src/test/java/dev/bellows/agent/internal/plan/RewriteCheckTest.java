package dev.bellows.agent.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bellows.agent.internal.plan.adapter.Expressions;
import dev.bellows.agent.internal.runtime.TestRuntime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.EqualTo;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.If;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.Or;
import org.apache.spark.sql.catalyst.expressions.RLike;
import org.apache.spark.sql.catalyst.expressions.UnaryPositive;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Gives the check the planner's own rewrites, and wrong ones. */
class RewriteCheckTest {
  private static final Expression TEXT = new BoundReference(0, DataTypes.StringType, true);
  private static final Expression STRANGER = new BoundReference(1, DataTypes.BooleanType, true);

  private final Stage stage = new Planner(TestRuntime.withRealKernels().runtime).newStage();

  @ParameterizedTest
  @ValueSource(ints = {4, 9, 100})
  void thePlannersRewritesPass(int count) {
    List<Expression> mixed = new ArrayList<>(tests(count));
    mixed.add(STRANGER);
    mixed.addAll(tests(count));
    for (List<Expression> tests : List.of(tests(count), mixed)) {
      List<Expression> computed =
          numbers(tests.size()).stream().<Expression>map(UnaryPositive::new).toList();
      for (Expression root :
          List.of(
              tests.stream().reduce(Or::new).orElseThrow(),
              tests.stream().reduce(And::new).orElseThrow(),
              Expressions.caseWhen(tests, numbers(tests.size()), null),
              Expressions.caseWhen(tests, computed, Expressions.number(-1)))) {
        assertThat(RewriteCheck.passes(root, stage.planAt(root), true)).as("%s", root).isTrue();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 57, 100})
  void oneWrongOutcomeOfALongCaseIsFound(int wrong) {
    Expression root = Expressions.caseWhen(tests(100), numbers(100), null);
    Plan.Switch right = (Plan.Switch) stage.planAt(root);
    Plan plan =
        new Plan.Switch(
            right.index(),
            index ->
                new If(
                    new EqualTo(index, Expressions.number(wrong)),
                    Expressions.number(3),
                    right.result().apply(index)),
            right.outcomes());

    assertThat(RewriteCheck.passes(root, plan, true)).isFalse();
  }

  @Test
  void branchesInAnotherOrderOrAChainThatLostALinkAreRefused() {
    List<Expression> tests = tests(2);
    List<Expression> values = numbers(2);
    Expression swapped =
        Expressions.caseWhen(
            List.of(tests.get(1), tests.get(0)), List.of(values.get(1), values.get(0)), null);

    assertThatThrownBy(
            () -> stage.check(Expressions.caseWhen(tests, values, null), new Plan.Rewrite(swapped)))
        .hasMessageContaining("differs from the original");
    assertThatThrownBy(
            () -> stage.check(new Or(tests.get(0), tests.get(1)), new Plan.Rewrite(tests.get(0))))
        .hasMessageContaining("differs from the original");
  }

  private static List<Expression> tests(int count) {
    return IntStream.range(0, count)
        .<Expression>mapToObj(
            i -> new RLike(TEXT, new Literal(UTF8String.fromString(i + "."), DataTypes.StringType)))
        .toList();
  }

  private static List<Expression> numbers(int count) {
    return IntStream.range(0, count).mapToObj(Expressions::number).toList();
  }
}
