package dev.bellows.agent.internal.plan;

import static dev.bellows.agent.internal.plan.Trees.S;
import static dev.bellows.agent.internal.plan.Trees.T;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.plan.adapter.Expressions;
import dev.bellows.agent.internal.spark.Scala;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.LambdaFunction;
import org.apache.spark.sql.catalyst.expressions.Lower;
import org.apache.spark.sql.catalyst.expressions.ScalaUDF;
import org.apache.spark.sql.catalyst.expressions.Upper;
import org.apache.spark.sql.types.DataTypes;
import org.junit.jupiter.api.Test;
import scala.Option;

class LifetimesTest {
  @Test
  void sparksOwnExpressionsKeepNoValue() {
    assertThat(Lifetimes.endWithTheRow(List.of(new Lower(S), new Upper(T)))).isTrue();
  }

  @Test
  void aUsersCodeAnywhereInAProjectionMayKeepOrOverwriteOne() {
    assertThat(Lifetimes.endWithTheRow(List.of(new Lower(S), new Upper(udf(true))))).isFalse();
    assertThat(Lifetimes.endWithTheRow(List.of(new Lower(S), Expressions.hashOfRows(T)))).isFalse();
  }

  @Test
  void aCallOnALambdasVariableOrOnARandomValueHasManyValuesForARow() {
    LambdaFunction lambda =
        (LambdaFunction)
            Expressions.lambda(DataTypes.StringType, (element, index) -> new Lower(element));

    assertThat(Lifetimes.hasOneValue(lambda.function())).isFalse();
    assertThat(Lifetimes.hasOneValue(new Lower(udf(false)))).isFalse();
    assertThat(Lifetimes.hasOneValue(new Lower(S))).isTrue();
  }

  private static Expression udf(boolean deterministic) {
    return Scala.construct(
        ScalaUDF.class,
        Scala.<String, String>function(text -> text),
        DataTypes.StringType,
        Scala.seq(T),
        Scala.seq(),
        Option.empty(),
        Option.empty(),
        true,
        deterministic);
  }
}
