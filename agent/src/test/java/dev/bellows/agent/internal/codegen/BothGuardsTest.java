package dev.bellows.agent.internal.codegen;

import static dev.bellows.agent.internal.plan.Trees.S;
import static dev.bellows.agent.internal.plan.Trees.outcomeOf;
import static dev.bellows.agent.internal.plan.Trees.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.interpreted.Interpretation;
import dev.bellows.agent.internal.plan.Group;
import dev.bellows.agent.internal.plan.Planner;
import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.plan.Trees;
import dev.bellows.agent.internal.plan.adapter.Binding;
import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.plan.adapter.CallAdapter;
import dev.bellows.agent.internal.plan.adapter.Expressions;
import dev.bellows.agent.internal.runtime.TestRuntime;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.spark.Session;
import dev.bellows.jfr.internal.totals.Totals;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.RLike;
import org.apache.spark.sql.catalyst.expressions.RegExpExtract;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.unsafe.types.UTF8String;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each function's examples through a generated and an interpreted guard, beside Spark's own code.
 */
public class BothGuardsTest {
  private static TestRuntime jvm;

  /** Generated code finds this, as it finds the agent's. */
  public static final Function<Object[], Object> SITE_OPENER =
      opening ->
          jvm.runtime.open(opening[0], new Frame((long[]) opening[1], (Object[]) opening[2]), null);

  @BeforeEach
  void startAfresh() {
    jvm = TestRuntime.withRealKernels();
  }

  static Stream<Arguments> calls() {
    return Bindings.all().stream()
        .filter(binding -> binding.adapter() instanceof CallAdapter)
        .flatMap(
            binding ->
                Stream.of(true, false)
                    .map(generated -> Arguments.of(Named.of(binding.name(), binding), generated)));
  }

  @ParameterizedTest
  @MethodSource("calls")
  void kernelsAndSamplesHaveSparksAnswers(Binding binding, boolean generated) {
    for (String sample : List.of("0", "1")) {
      Session.withSettings(
          settings(sample),
          () -> {
            for (Expression call : binding.adapter().examples(binding, S)) {
              Stream<String> rows =
                  Stream.concat(
                      binding.adapter().exampleRows().stream().map(UTF8String::toString),
                      Stream.of((String) null));
              assertSameOutcomes(call, guard(call, generated), rows.toList());
            }
            return null;
          });
    }
    assertThat(jvm.counts().kernelRows()).isPositive();
    assertThat(jvm.counts().sampledRows()).isPositive();
    assertThat(jvm.counts().mismatches()).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void sparkRaisesTheErrorOfADeclinedRowAndLaterRowsGoOn(boolean generated) {
    Expression call = new RegExpExtract(S, text("a"), Expressions.number(1));

    assertSameOutcomes(call, Trees.onKernels(() -> guard(call, generated)), List.of("b", "a", "b"));
    assertThat(jvm.counts())
        .extracting(Totals::kernelRows, Totals::stockRows)
        .containsExactly(2L, 1L);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aWrongKernelsFirstRowsGetSparksAnswers(boolean generated) {
    jvm = new TestRuntime(TestRuntime.running((bytes, from, to) -> 1), 1 << 24);
    Expression call = new RLike(S, text("a"));

    assertSameOutcomes(
        call,
        Session.withSettings(settings("4096"), () -> guard(call, generated)),
        List.of("a", "b", "b"));
    assertThat(jvm.counts().mismatches()).isOne();
  }

  private static void assertSameOutcomes(
      Expression call, Function<InternalRow, Object> guard, List<String> rows) {
    for (String row : rows) {
      assertThat(outcomeOf(() -> guard.apply(Trees.row(row))))
          .as("%s on %s", call, row)
          .isEqualTo(outcomeOf(() -> call.eval(Trees.row(row))));
    }
  }

  private static Map<String, String> settings(String sample) {
    return Map.of("spark.bellows.sample", sample, "spark.sql.ansi.enabled", "false");
  }

  private static Function<InternalRow, Object> guard(Expression call, boolean generated) {
    Stage stage = new Planner(jvm.runtime).newStage();
    Group group = (Group) stage.planAt(call);
    if (!generated) {
      return Interpretation.of(group, stage, jvm.runtime).get()::evaluateRow;
    }
    CodegenContext ctx = new CodegenContext();
    return Compiled.of(
        GeneratedGuard.add(group, new GeneratedClass(stage, BothGuardsTest.class), ctx),
        call.dataType(),
        ctx);
  }
}
