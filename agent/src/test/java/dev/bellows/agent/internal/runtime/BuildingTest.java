package dev.bellows.agent.internal.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.runtime.kernel.KernelHandle;
import dev.bellows.agent.internal.runtime.kernel.Oracle;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.spec.InstrSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When a kernel is built, and by which thread. The background runs when the test says so. */
class BuildingTest {
  private static final String ROW = "x".repeat(32);
  private static final String DANGEROUS_ROW = "x".repeat(TestRuntime.SAFE_LENGTH + 1);
  private static final int ROWS_THAT_PAY = 4097;
  private static final Oracle LENGTH = TestRuntime.running((bytes, from, to) -> to - from);

  private final AtomicInteger builds = new AtomicInteger();
  private final AtomicInteger canaries = new AtomicInteger();
  private final TestRuntime jvm = new TestRuntime(this::countingBuilds, 1 << 20);
  private final List<Runnable> queued = new ArrayList<>();
  private final Frame frame = new Frame();
  private boolean canaryPasses = true;
  private Runnable whileBuilding = () -> {};

  @BeforeEach
  void holdTheBackground() {
    jvm.background = queued::add;
    jvm.canaryTest = () -> canaries.incrementAndGet() > 0 && canaryPasses;
  }

  @Test
  void aSmallJobBuildsNothingAndStillHasItsVerdictAndCounts() {
    for (int task = 0; task < 100; task++) {
      assertThat(run(site(), 2, ROW)).isEqualTo(Status.DECLINED);
    }
    assertThat(jvm.events).isEmpty();
    jvm.runtime.report();

    assertThat(queued).isEmpty();
    assertThat(canaries).hasValue(0);
    assertThat(jvm.events).containsExactly("verdict a Compatible none");
    assertThat(jvm.counts().stockRows()).isEqualTo(200);
  }

  @Test
  void theRowsOfAllTasksAskOnceAndGoOnToSparkUntilTheBackgroundIsDone() {
    for (int task = 0; task < 100; task++) {
      assertThat(run(site(), 100, ROW)).isEqualTo(Status.DECLINED);
      assertThat(queued).hasSize(100 * (task + 1) < ROWS_THAT_PAY ? 0 : 1);
    }
    Site running = site();
    run(running, 1, ROW);
    assertThat(builds).hasValue(0);
    assertThat(canaries).hasValue(0);

    queued.remove(0).run();

    assertThat(List.of(run(running, 1, ROW), run(site(), 1, ROW))).containsOnly(Status.SAMPLED);
    assertThat(builds).hasValue(1);
    assertThat(jvm.events).containsExactly("verdict a Compatible test");
  }

  @Test
  @Timeout(20)
  void aTaskThatStartsDuringABuildDoesNotWaitForIt() {
    List<Integer> statuses = new ArrayList<>();
    whileBuilding =
        () -> statuses.add(CompletableFuture.supplyAsync(() -> run(site(), 10, ROW)).join());
    run(site(), ROWS_THAT_PAY, ROW);

    queued.remove(0).run();

    assertThat(statuses).containsExactly(Status.DECLINED);
    assertThat(queued).isEmpty();
  }

  @Test
  void aRowOnWhichSparkMayBlowUpGetsItsKernelThoughTheBackgroundIsBusy() {
    Site site = site();
    run(site, ROWS_THAT_PAY, ROW);

    assertThat(run(site, 1, DANGEROUS_ROW)).isEqualTo(Status.ANSWERED);
    queued.remove(0).run();
    assertThat(builds).hasValue(1);
  }

  @ParameterizedTest
  @CsvSource({"adaptive, false", "shadow, true", "sample, 10"})
  void underTheseSettingsTheFirstRowMeetsTheKernel(String setting, String value) {
    assertThat(run(jvm.open("a", frame, Map.of(setting, value)), 1, ROW)).isEqualTo(Status.SAMPLED);
    assertThat(queued).isEmpty();
  }

  @Test
  void noKernelAnswersUnlessTheCanaryPasses() {
    canaryPasses = false;
    jvm.background = Runnable::run;

    assertThat(run(site(), 2 * ROWS_THAT_PAY, ROW)).isEqualTo(Status.SET_ASIDE);
    assertThat(canaries).hasValue(1);
    assertThat(builds).hasValue(0);
  }

  @Test
  void aKernelThatExplainHasBuiltStillWaitsForItsCanary() {
    Request request = TestRuntime.request(new InstrSpec("a", 0), Map.of());
    Decision decision =
        jvm.runtime.decide(request.spec(), request.settings()::optionsFor, Redaction.NONE);
    KernelHandle handle = ((Decision.Guarded) decision).kernel();
    handle.findEngine();
    assertThat(handle.engine()).isEqualTo("test");

    assertThat(run(site(), 100, ROW)).isEqualTo(Status.DECLINED);
    assertThat(queued).as("for a small job").isEmpty();
  }

  @Test
  void aKernelThatCannotBeBuiltIsRefusedFromThenOn() {
    whileBuilding = () -> List.of().get(0);
    jvm.background = Runnable::run;

    assertThat(run(site(), ROWS_THAT_PAY, ROW)).isEqualTo(Status.SET_ASIDE);
    jvm.runtime.report();

    assertThat(site()).isNull();
    assertThat(jvm.events).containsExactly("verdict a Unsupported none");
  }

  @Test
  void withoutAThreadForTheBackgroundRowsStayWithSparkAndALaterTaskTriesAgain() {
    jvm.background =
        work -> {
          throw new OutOfMemoryError("unable to create native thread");
        };
    assertThat(run(site(), 2 * ROWS_THAT_PAY, ROW)).isEqualTo(Status.SET_ASIDE);

    jvm.background = Runnable::run;
    assertThat(run(site(), 1, ROW)).isEqualTo(Status.SAMPLED);
    assertThat(jvm.warnings).isEmpty();
  }

  private Verdict<Blueprint<?>> countingBuilds(Spec spec) {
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

  private Site site() {
    return jvm.open("a", frame, Map.of());
  }

  /** Returns the last row's status. */
  private int run(Site site, int rows, String row) {
    for (int i = 0; i < rows; i++) {
      Object unused = TestRuntime.ask(site, frame, row);
      if (frame.slots[Frame.STATUS] == Status.SAMPLED) {
        assertThat(site.test(row.length())).isFalse();
      }
    }
    return (int) frame.slots[Frame.STATUS];
  }
}
