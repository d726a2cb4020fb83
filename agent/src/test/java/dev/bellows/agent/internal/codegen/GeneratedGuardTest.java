package dev.bellows.agent.internal.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.plan.Group;
import dev.bellows.agent.internal.plan.Planner;
import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.runtime.TestRuntime;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.kernels.internal.spec.InstrSpec;
import dev.bellows.kernels.internal.spec.Operand;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.StringLocate;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compiles the guard of {@code locate(needle, text, start)}, which has two strings and a number for
 * operands, against a site of the test's own.
 */
public class GeneratedGuardTest {
  private static final int SITES_ANSWER = 77;
  private static final List<Operand> OPERANDS =
      List.of(new Operand("Needle", true), Operand.SUBJECT, new Operand("Start", false));

  private static final List<String> SEEN = new ArrayList<>();
  private static int status;

  /** Generated code finds this, as it finds the agent's. */
  public static final Function<Object[], Object> SITE_OPENER =
      opening -> site((long[]) opening[1], (Object[]) opening[2]);

  @BeforeEach
  void forget() {
    SEEN.clear();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theSiteGetsEachOperandAndSparksCodeTheRowsThatItLeaves(boolean nullable) {
    Function<InternalRow, Object> guard = compile(nullable);

    status = Status.ANSWERED;
    assertThat(guard.apply(row("b", "abab", 3))).isEqualTo(SITES_ANSWER);
    assertThat(SEEN).containsExactly("b abab 3");
    for (int leftToSpark : new int[] {Status.DECLINED, Status.SET_ASIDE}) {
      status = leftToSpark;
      assertThat(guard.apply(row("b", "abab", 3))).isEqualTo(4);
    }
  }

  @Test
  void aNullOperandNeverReachesTheSite() {
    Function<InternalRow, Object> guard = compile(true);

    assertThat(guard.apply(row(null, "abab", 3))).isNull();
    assertThat(guard.apply(row("b", null, 3))).isNull();
    assertThat(SEEN).isEmpty();
  }

  private static Function<Object, Object> site(long[] slots, Object[] bases) {
    return base -> {
      SEEN.add(
          text(base, slots, 0) + " " + text(bases[1], slots, 1) + " " + slots[Frame.valueSlot(2)]);
      slots[Frame.STATUS] = status;
      slots[Frame.NUMBER] = SITES_ANSWER;
      return null;
    };
  }

  private static UTF8String text(Object base, long[] slots, int operand) {
    return UTF8String.fromAddress(
        base, slots[Frame.valueSlot(operand)], (int) slots[Frame.lengthSlot(operand)]);
  }

  private static InternalRow row(String needle, String text, int start) {
    return new GenericInternalRow(
        new Object[] {UTF8String.fromString(needle), UTF8String.fromString(text), start});
  }

  private static Function<InternalRow, Object> compile(boolean nullable) {
    List<Expression> inputs =
        List.of(
            new BoundReference(0, DataTypes.StringType, nullable),
            new BoundReference(1, DataTypes.StringType, nullable),
            new BoundReference(2, DataTypes.IntegerType, nullable));
    Expression root = new StringLocate(inputs.get(0), inputs.get(1), inputs.get(2));
    CodegenContext ctx = new CodegenContext();
    Stage stage = new Planner(TestRuntime.withRealKernels().runtime).newStage();
    GuardCall call =
        GeneratedGuard.add(
            new Group(root, inputs, new InstrSpec("", 0), null, null, null),
            OPERANDS,
            "request",
            null,
            new GeneratedClass(stage, GeneratedGuardTest.class),
            ctx);
    return Compiled.of(call, root.dataType(), ctx);
  }
}
