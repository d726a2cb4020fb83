package dev.bellows.agent.internal.plan;

import static dev.bellows.agent.internal.plan.Trees.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.plan.adapter.Expressions;
import dev.bellows.agent.internal.runtime.TestRuntime;
import dev.bellows.agent.internal.spark.Scala;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetArrayItem;
import org.apache.spark.sql.catalyst.expressions.IsNotNull;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.Length;
import org.apache.spark.sql.catalyst.expressions.RLike;
import org.apache.spark.sql.catalyst.expressions.Reverse;
import org.apache.spark.sql.catalyst.expressions.StringSplit;
import org.apache.spark.sql.execution.ColumnarToRowExec;
import org.apache.spark.sql.execution.FilterExec;
import org.apache.spark.sql.execution.LocalTableScanExec;
import org.apache.spark.sql.execution.ProjectExec;
import org.apache.spark.sql.execution.RowToColumnarExec;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Metadata;
import org.junit.jupiter.api.Test;
import scala.Option;

/** Stages of Spark's own operators: a scan of the column {@code s}, a filter and a projection. */
class ColumnReadersTest {
  private static final Attribute S =
      Scala.construct(
          AttributeReference.class,
          "s",
          DataTypes.StringType,
          true,
          Metadata.empty(),
          ExprId.apply(1),
          Scala.seq());
  private static final Expression GUARDED = new RLike(S, text("a."));

  @Test
  void guardsAndTestsForNullNeedNoString() {
    assertThat(readers(new And(new IsNotNull(S), GUARDED), new IsNull(S)))
        .isEqualTo("guards alone");
    assertThat(
            readers(
                GUARDED,
                new GetArrayItem(new StringSplit(S, text(",")), Expressions.number(1), false)))
        .isEqualTo("guards alone");
  }

  @Test
  void anyOtherUseDoes() {
    assertThat(readers(GUARDED, S)).as("passed on").isEqualTo("others too");
    assertThat(readers(GUARDED, new Length(S))).isEqualTo("others too");
    assertThat(readers(GUARDED, new RLike(S, text("\\X")))).as("refused").isEqualTo("others too");
    assertThat(readers(GUARDED, new RLike(new Reverse(S), text("a")))).isEqualTo("others too");
    assertThat(readers(new IsNotNull(S), new Length(S))).isEqualTo("no guard");
  }

  @Test
  void theOutcomesOfACaseCountAndItsConditionsDoNot() {
    List<Expression> tests =
        Stream.of("a.", "b.", "c.", "d.")
            .<Expression>map(pattern -> new RLike(S, text(pattern)))
            .toList();
    List<Expression> values = Collections.nCopies(4, text("x"));

    assertThat(readers(GUARDED, Expressions.caseWhen(tests, values, null)))
        .isEqualTo("guards alone");
    assertThat(readers(GUARDED, Expressions.caseWhen(tests, values, S))).isEqualTo("others too");
  }

  private static String readers(Expression condition, Expression projected) {
    SparkPlan leaf =
        Scala.construct(LocalTableScanExec.class, Scala.seq(S), Scala.seq(), Option.empty());
    ColumnarToRowExec scan = new ColumnarToRowExec(new RowToColumnarExec(leaf));
    FilterExec filter = new FilterExec(condition, scan);
    Expression named =
        projected == S
            ? S
            : Scala.construct(
                Alias.class,
                projected,
                "x",
                ExprId.apply(2),
                Scala.seq(),
                Option.empty(),
                Scala.seq());
    scan.parent_$eq(filter);
    filter.parent_$eq(Scala.construct(ProjectExec.class, Scala.seq(named), filter));
    Stage stage = new Planner(TestRuntime.withRealKernels().runtime).newStage();

    ColumnReaders readers =
        new ColumnReaders(scan, node -> stage.guardedPlanAt(node, any -> false));
    return readers.isReadOnlyByGuards(S)
        ? "guards alone"
        : readers.isReadByGuards(S) ? "others too" : "no guard";
  }
}
