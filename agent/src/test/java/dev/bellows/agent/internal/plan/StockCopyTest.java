package dev.bellows.agent.internal.plan;

import static dev.bellows.agent.internal.plan.Trees.S;
import static dev.bellows.agent.internal.plan.Trees.T;
import static dev.bellows.agent.internal.plan.Trees.outcomeOf;
import static dev.bellows.agent.internal.plan.Trees.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bellows.agent.internal.plan.adapter.Expressions;
import dev.bellows.agent.internal.runtime.TestRuntime;
import dev.bellows.agent.internal.spark.Scala;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Or;
import org.apache.spark.sql.catalyst.expressions.RLike;
import org.apache.spark.sql.catalyst.expressions.RegExpExtract;
import org.apache.spark.sql.catalyst.expressions.Reverse;
import org.junit.jupiter.api.Test;

class StockCopyTest {
  @Test
  void itAnswersAndThrowsAsTheOriginalDoesFromTheOperandsAlone() {
    Expression subject = new Reverse(T);
    Expression original = new RegExpExtract(subject, S, Expressions.number(1));
    StockCopy copy = new StockCopy(original, List.of(subject, S));

    for (String pattern : List.of("(b+)", "x", "b", "(")) {
      InternalRow row = Trees.row(pattern, "abbc");
      assertThat(outcomeOf(() -> copy.evaluate(new Object[] {subject.eval(row), S.eval(row)})))
          .isEqualTo(outcomeOf(() -> original.eval(row)));
    }
  }

  @Test
  void noPartOfItGetsAGuardEvenAfterSerialization() {
    Expression original =
        Stream.of("a.", "b.", "c.", "d.")
            .<Expression>map(pattern -> new RLike(S, text(pattern)))
            .reduce(Or::new)
            .orElseThrow();
    Expression copy =
        SerializationUtils.clone((Or) new StockCopy(original, List.of(S)).toSerialize());
    Stage stage = new Planner(TestRuntime.withRealKernels().runtime).newStage();

    assertThat(stage.planAt(original)).isNotNull();
    Scala.forEachNode(copy, node -> assertThat(stage.planAt(node)).isNull());
    assertThat(Stream.of("xcy", "xyc").map(row -> copy.eval(Trees.row(row))))
        .containsExactly(true, false);
  }

  @Test
  void aCopyThatReadsAnythingButItsOperandsIsRefused() {
    assertThatThrownBy(() -> new StockCopy(new RLike(S, T), List.of(S)))
        .hasMessageContaining("none of the guard's operands");
  }
}
