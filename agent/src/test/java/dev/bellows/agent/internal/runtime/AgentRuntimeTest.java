package dev.bellows.agent.internal.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.runtime.kernel.Oracle;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.spec.InstrSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.unsafe.Platform;
import org.junit.jupiter.api.Test;

/** Verdicts, kernels, counts and faults, on kernels that the test hands in. */
class AgentRuntimeTest {
  private static final Map<String, String> UNSAMPLED = Map.of("sample", "0");
  private static final Oracle LENGTH = TestRuntime.running((bytes, from, to) -> to - from);

  private final Frame frame = new Frame();

  @Test
  void aSpecIsCompiledAndReportedOnceForAllItsSites() {
    AtomicInteger compilations = new AtomicInteger();
    TestRuntime jvm =
        new TestRuntime(
            spec ->
                LENGTH
                    .judge(spec)
                    .map(
                        blueprint ->
                            new Blueprint<>(
                                0,
                                simd -> {
                                  compilations.incrementAndGet();
                                  return blueprint.build(simd);
                                })),
            1 << 20);

    for (String pattern : List.of("a", "b", "a", "b")) {
      run(jvm.open(pattern, frame, UNSAMPLED), 1);
    }

    assertThat(compilations).hasValue(2);
    assertThat(jvm.events)
        .containsExactly("verdict a Compatible test", "verdict b Compatible test");
  }

  @Test
  void eachRowIsReportedOnceUnderItsExpression() {
    TestRuntime jvm = new TestRuntime(LENGTH, 1 << 20);
    Site first = jvm.open("a", frame, UNSAMPLED);
    Site second = jvm.open("a", frame, UNSAMPLED);
    run(first, 3);
    run(second, 4);
    run(jvm.open("b", frame, UNSAMPLED), 5);
    jvm.runtime.report();
    jvm.runtime.report();
    run(first, 1);
    jvm.runtime.report();

    assertThat(jvm.savings)
        .extracting(counts -> counts.getKey() + " " + counts.getValue().kernelRows())
        .containsExactlyInAnyOrder("f(a) 7", "f(b) 5", "f(a) 1");
    assertThat(jvm.counts().kernelRows()).isEqualTo(13);
  }

  @Test
  void kernelsInUseThatFillTheBudgetLeaveTheNextExpressionToSpark() {
    TestRuntime jvm = new TestRuntime(LENGTH, 1 << 20);
    List<Site> sites = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      sites.add(jvm.open("p" + i, frame, UNSAMPLED));
      run(sites.get(i), 1);
    }

    assertThat(jvm.counts().kernelRows()).isBetween(200L, 400L);
    assertThat(jvm.warnings).singleElement().asString().contains("fill its share");
    assertThat(jvm.events).anyMatch(event -> event.startsWith("reroute p999 to stock"));
    assertThat(sites).as("the sites, which keep their kernels until here").hasSize(1000);
  }

  @Test
  void anOracleThatThrowsCostsThatPatternAlone() {
    TestRuntime jvm =
        new TestRuntime(
            spec ->
                spec.pattern().equals("bad")
                    ? List.<Verdict<Blueprint<?>>>of().get(0)
                    : LENGTH.judge(spec),
            1 << 20);

    assertThat(jvm.open("bad", frame, UNSAMPLED)).isNull();
    assertThat(jvm.open("good", frame, UNSAMPLED)).isNotNull();
    assertThat(jvm.events).contains("verdict bad Unsupported none");
    assertThat(jvm.runtime.refusals()).isOne();
  }

  @Test
  void aKernelThatDoesNotLinkTurnsItsFunctionOffUnlessMemoryWasShort() {
    List<Error> errors = new ArrayList<>(List.of(new OutOfMemoryError(), new LinkageError("gone")));
    TestRuntime jvm =
        new TestRuntime(
            spec ->
                Verdict.compatible(
                    new Blueprint<>(
                        0,
                        simd -> {
                          throw errors.remove(0);
                        })),
            1 << 20);

    run(jvm.open("a", frame, UNSAMPLED), 5);
    assertThat(jvm.warnings).isEmpty();
    run(jvm.open("a", frame, UNSAMPLED), 5);

    assertThat(jvm.open("a", frame, UNSAMPLED)).isNull();
    assertThat(jvm.open("b", frame, UNSAMPLED)).isNull();
    assertThat(jvm.counts().stockRows()).isEqualTo(10);
    assertThat(jvm.warnings).singleElement().asString().contains("regexp_instr", "gone");
  }

  @Test
  void theKernelsOfTasksThatHaveEndedMakeRoomAndAreBuiltAgainWhenWanted() {
    TestRuntime jvm = new TestRuntime(LENGTH, 1 << 20);
    List<Site> sites = new ArrayList<>();
    for (int task = 0; task < 2000; task++) {
      String pattern = "p" + task % 1000;
      TestRuntime.inTask(
          0,
          () -> {
            sites.add(jvm.open(pattern, frame, UNSAMPLED));
            run(sites.get(sites.size() - 1), 1);
          });
    }

    assertThat(jvm.counts().kernelRows()).isEqualTo(sites.size());
    assertThat(jvm.warnings).isEmpty();
  }

  @Test
  void eachPackedRequestGetsItsOwnSiteUntilAFaultTurnsItsFunctionOff() {
    TestRuntime jvm = TestRuntime.withRealKernels();
    Function<String, Site> open =
        pattern ->
            jvm.runtime.open(
                TestRuntime.request(new InstrSpec(pattern, 0), UNSAMPLED).pack(), frame, null);

    assertThat(
            Stream.of("a", "b", "c", "a")
                .map(pattern -> TestRuntime.ask(open.apply(pattern), frame, "abc")))
        .containsExactly(1, 2, 3, 1);
    jvm.runtime.faults().turnOff("regexp_instr", "a test says so");
    assertThat(open.apply("a")).isNull();
  }

  @Test
  void aHundredRetirementsTurnTheAgentOff() {
    TestRuntime jvm =
        new TestRuntime(TestRuntime.running((bytes, from, to) -> bytes[-to]), 1 << 24);
    for (int i = 0; i < 100; i++) {
      assertThat(jvm.runtime.faults().isAgentOff()).isFalse();
      run(jvm.open("p" + i, frame, UNSAMPLED), 1);
    }

    assertThat(jvm.warnings).last().asString().startsWith("Bellows is off");
    assertThat(jvm.open("other", frame, UNSAMPLED)).isNull();
  }

  @Test
  void aSettingOfThisJvmLeavesARequestToSpark() {
    TestRuntime jvm = new TestRuntime(LENGTH, 1 << 20);

    assertThat(jvm.open("a", frame, Map.of("regexp_instr.enabled", "false"))).isNull();
    assertThat(jvm.events).isEmpty();
  }

  private void run(Site site, int rows) {
    for (int row = 0; row < rows; row++) {
      frame.slots[Frame.FIRST_VALUE] = Platform.BYTE_ARRAY_OFFSET;
      frame.slots[Frame.FIRST_LENGTH] = 3;
      Object unused = site.apply(new byte[3]);
    }
  }
}
