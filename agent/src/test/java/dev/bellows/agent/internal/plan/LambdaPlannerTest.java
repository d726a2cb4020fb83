package dev.bellows.agent.internal.plan;

import static dev.bellows.agent.internal.plan.Trees.S;
import static dev.bellows.agent.internal.plan.Trees.T;
import static dev.bellows.agent.internal.plan.Trees.outcomeOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.interpreted.Interpretation;
import dev.bellows.agent.internal.plan.adapter.Expressions;
import dev.bellows.agent.internal.runtime.TestRuntime;
import dev.bellows.agent.internal.spark.Scala;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.ArrayExists;
import org.apache.spark.sql.catalyst.expressions.ArrayFilter;
import org.apache.spark.sql.catalyst.expressions.ArrayForAll;
import org.apache.spark.sql.catalyst.expressions.ArrayTransform;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.LambdaFunction;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.NamedLambdaVariable;
import org.apache.spark.sql.catalyst.expressions.Or;
import org.apache.spark.sql.catalyst.expressions.RLike;
import org.apache.spark.sql.catalyst.expressions.StringTrim;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import scala.Option;

class LambdaPlannerTest {
  private static final Expression RULES = rules("a+", "b$", "^.?c");
  private static final Expression MATCHES = lambda(rule -> new RLike(S, rule));

  private final TestRuntime jvm = TestRuntime.withRealKernels();
  private final Stage stage = new Planner(jvm.runtime).newStage();

  static List<Expression> functions() {
    return List.of(
        new ArrayFilter(RULES, MATCHES),
        new ArrayTransform(RULES, MATCHES),
        new ArrayExists(RULES, MATCHES, true),
        new ArrayForAll(RULES, MATCHES));
  }

  @ParameterizedTest
  @MethodSource("functions")
  void aListAnswersAsSparksLambdaDoes(Expression function) {
    Interpretation list =
        Trees.onKernels(() -> Interpretation.of(stage.planAt(function), stage, jvm.runtime).get());

    for (String subject : Arrays.asList("acb", "b", "\u00e9c", "x", "", null)) {
      InternalRow row = Trees.row(subject, "");
      assertThat(outcomeOf(() -> list.evaluateRow(row)))
          .as(subject)
          .isEqualTo(outcomeOf(() -> function.eval(row)));
    }
    assertThat(jvm.counts().kernelRows()).isPositive();
    assertThat(jvm.warnings).isEmpty();
  }

  @Test
  void anArrayIsNoListUnlessItIsConstantAndEachRuleIsAdmitted() {
    assertThat(
            List.of(
                Expressions.array(List.of(T, T, T)),
                rules(),
                rules(IntStream.rangeClosed(0, 1000).mapToObj(n -> n + "+").toArray(String[]::new)),
                rules("a+", "b+", "c+", null),
                rules("a+", "b+", "c+", "("),
                rules("a+", "b+", "c+", "\\X")))
        .allSatisfy(array -> assertThat(stage.planAt(new ArrayFilter(array, MATCHES))).isNull());
  }

  @Test
  void aLambdaIsNoListUnlessItTestsOneSubjectAgainstTheRule() {
    assertThat(
            List.of(
                lambda(rule -> new RLike(rule, S)),
                lambda(rule -> new Or(new RLike(S, rule), new RLike(T, rule)))))
        .allSatisfy(test -> assertThat(stage.planAt(new ArrayFilter(RULES, test))).isNull());
  }

  @Test
  void aSubjectThatIsMadeOfTheRuleIsNoSubjectOfAList() {
    Expression test = lambda(rule -> new RLike(new StringTrim(S, Option.apply(rule)), rule));

    assertThat(stage.planAt(new ArrayFilter(rules("1", "1", "1", "1"), test))).isNull();
  }

  @Test
  void existsInItsLegacyModeIsNoList() {
    assertThat(stage.planAt(new ArrayExists(RULES, MATCHES, false))).isNull();
  }

  private static Expression rules(String... patterns) {
    Object[] elements = Arrays.stream(patterns).map(UTF8String::fromString).toArray();
    return new Literal(new GenericArrayData(elements), new ArrayType(DataTypes.StringType, true));
  }

  private static Expression lambda(UnaryOperator<Expression> body) {
    Expression rule =
        new NamedLambdaVariable(
            "rule", DataTypes.StringType, true, ExprId.apply(1), new AtomicReference<>());
    return Scala.construct(LambdaFunction.class, body.apply(rule), Scala.seq(rule), false);
  }
}
