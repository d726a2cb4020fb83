package dev.bellows.agent.internal.runtime.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.runtime.Oracle;
import dev.bellows.agent.internal.runtime.TestRuntime;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.spec.InstrSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.unsafe.Platform;
import org.junit.jupiter.api.Test;

/** When a kernel is built, and when the canary runs. */
class LazySiteTest {
  private static final int ROW_LENGTH = 32;
  private static final int ROWS_THAT_PAY = 4096;
  private static final Oracle LENGTH = TestRuntime.running((bytes, from, to) -> to - from);

  private final AtomicInteger builds = new AtomicInteger();
  private final AtomicInteger canaries = new AtomicInteger();
  private final TestRuntime jvm = new TestRuntime(this::countingBuilds, 1 << 20);
  private final Frame frame = new Frame();
  private boolean canaryPasses = true;
  private Runnable whileBuilding = () -> {};

  @Test
  void aSmallJobBuildsNothingAndStillHasItsVerdictAndCounts() {
    for (int task = 0; task < 100; task++) {
      assertThat(run(site("a", Map.of()), 2, ROW_LENGTH)).isEqualTo(Status.DECLINED);
    }
    assertThat(jvm.events).isEmpty();
    jvm.runtime.report();

    assertThat(builds).hasValue(0);
    assertThat(canaries).hasValue(0);
    assertThat(jvm.events).containsExactly("verdict a Compatible none");
    assertThat(jvm.counts().stockRows()).isEqualTo(200);
  }

  @Test
  void theRowsOfAllTasksCountAndLaterTasksWaitNoMore() {
    for (int task = 0; task < 100; task++) {
      run(site("a", Map.of()), 100, ROW_LENGTH);
    }
    jvm.runtime.report();

    assertThat(builds).hasValue(1);
    assertThat(jvm.events).containsExactly("verdict a Compatible test");
    assertThat(jvm.counts().stockRows() - jvm.counts().sampledRows()).isEqualTo(ROWS_THAT_PAY - 1);
  }

  @Test
  void aRowOnWhichSparkMayBlowUpWaitsForNothing() {
    assertThat(run(site("a", Map.of()), 1, TestRuntime.SAFE_LENGTH + 1)).isEqualTo(Status.ANSWERED);
  }

  @Test
  void withoutAdaptingTheFirstRowMeetsTheKernel() {
    assertThat(run(site("a", Map.of("adaptive", "false")), 1, 1)).isEqualTo(Status.SAMPLED);
    assertThat(run(site("b", Map.of("shadow", "true")), 1, 1)).isEqualTo(Status.SAMPLED);
  }

  @Test
  void noKernelAnswersUnlessTheCanaryPasses() {
    canaryPasses = false;

    assertThat(run(site("a", Map.of()), 2 * ROWS_THAT_PAY, ROW_LENGTH)).isEqualTo(Status.SET_ASIDE);
    assertThat(canaries).hasValue(1);
    assertThat(builds).hasValue(0);
  }

  @Test
  void otherTasksGoOnWithSparkWhileOneBuilds() {
    LazySite other = site("a", Map.of());
    List<Integer> statuses = new ArrayList<>();
    whileBuilding = () -> statuses.add(run(other, 1, ROW_LENGTH));

    run(site("a", Map.of()), ROWS_THAT_PAY, ROW_LENGTH);
    statuses.add(run(other, 1, ROW_LENGTH));

    assertThat(statuses).containsExactly(Status.DECLINED, Status.SAMPLED);
  }

  @Test
  void aKernelThatCannotBeBuiltIsRefusedFromThenOn() {
    whileBuilding = () -> List.of().get(0);

    assertThat(run(site("a", Map.of()), ROWS_THAT_PAY, ROW_LENGTH)).isEqualTo(Status.SET_ASIDE);
    jvm.runtime.report();
    assertThat(site("a", Map.of())).isNull();
    assertThat(jvm.events).containsExactly("verdict a Unsupported none");
  }

  private Verdict<Blueprint<?>> countingBuilds(KernelSpec<?> spec) {
    Blueprint<?> blueprint = LENGTH.judge(spec).product();
    return Verdict.compatible(
        new Blueprint<>(
            blueprint.safeStockLength(),
            simd -> {
              builds.incrementAndGet();
              whileBuilding.run();
              return blueprint.build(simd);
            }));
  }

  private LazySite site(String pattern, Map<String, String> settings) {
    return jvm.openLazily(
        new InstrSpec(pattern, 0),
        frame,
        settings,
        () -> canaries.incrementAndGet() > 0 && canaryPasses);
  }

  /** Returns the last row's status. */
  private int run(LazySite site, int rows, int length) {
    for (int row = 0; row < rows; row++) {
      frame.slots[Frame.FIRST_VALUE] = Platform.BYTE_ARRAY_OFFSET;
      frame.slots[Frame.FIRST_LENGTH] = length;
      Object unused = site.apply(new byte[length]);
      if (frame.slots[Frame.STATUS] == Status.SAMPLED) {
        assertThat(site.test(length)).isFalse();
      }
    }
    return (int) frame.slots[Frame.STATUS];
  }
}
