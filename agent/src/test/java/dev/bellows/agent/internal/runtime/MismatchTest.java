package dev.bellows.agent.internal.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bellows.agent.internal.runtime.fault.Exposure;
import dev.bellows.agent.internal.runtime.fault.KernelName;
import dev.bellows.agent.internal.runtime.fault.WrongKernelError;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.kernels.internal.spec.ExtractSpec;
import java.util.List;
import java.util.Map;
import org.apache.spark.unsafe.Platform;
import org.junit.jupiter.api.Test;

/** Which queries a wrong kernel ends. It answers 1 for the row "bad", and Spark 0. */
class MismatchTest {
  private static final String EVERY_ROW = "1";
  private static final String NO_ROW = "0";

  private final TestRuntime jvm =
      new TestRuntime(TestRuntime.running(MismatchTest::kernel), 1 << 26);
  private final Frame frame = new Frame();

  @Test
  void whereEveryRowWasCheckedSparkTakesOver() {
    Site site = site(Map.of("sample", EVERY_ROW));
    pass(site, "good");

    assertThat(pass(site, "bad")).isEqualTo(Status.SAMPLED);
    assertThat(pass(site, "bad")).isEqualTo(Status.SET_ASIDE);
    assertThat(jvm.cancelled).isEmpty();
  }

  @Test
  void afterUncheckedRowsTheFinderAndEachStageWithSuchRowsFail() {
    Site unchecked = site(Map.of("sample", NO_ROW));
    Site idle = site(Map.of("sample", NO_ROW));
    TestRuntime.inTask(1, () -> pass(unchecked, "good"));

    assertThatThrownBy(
            () -> TestRuntime.inTask(2, () -> pass(site(Map.of("sample", EVERY_ROW)), "bad")))
        .isInstanceOf(WrongKernelError.class)
        .hasMessageContaining("spark.bellows.regexp_instr.enabled=false")
        .hasMessageContaining("Run the application again");
    assertThat(jvm.cancelled).containsExactly(1, 2);
    assertThatThrownBy(() -> pass(unchecked, "good")).isInstanceOf(WrongKernelError.class);
    assertThat(pass(idle, "good")).isEqualTo(Status.SET_ASIDE);
  }

  @Test
  void uncheckedRowsInAnotherJvmCountToo() {
    jvm.otherJvmsHaveUncheckedRows = true;

    assertThatThrownBy(() -> pass(site(Map.of("sample", EVERY_ROW)), "bad"))
        .isInstanceOf(WrongKernelError.class);
  }

  @Test
  void anotherJvmsFindingStopsTheSitesOfThisOne() {
    Site site = site(Map.of("sample", NO_ROW));
    TestRuntime.inTask(7, () -> pass(site, "good"));
    KernelName kernel = new KernelName(List.of("regexp_instr"), "p", true);

    assertThat(jvm.runtime.retirements().trustIn(kernel).retireAsWrong())
        .isEqualTo(new Exposure(kernel, true, List.of(new Exposure.Work(7, null))));
    assertThatThrownBy(() -> pass(site, "good")).isInstanceOf(WrongKernelError.class);
  }

  @Test
  void theStagesOfAnEarlierApplicationAreNotCancelled() {
    TestRuntime.inTask(1, () -> pass(site(Map.of("sample", NO_ROW)), "good"));
    jvm.runtime.retirements().forgetWork();

    pass(site(Map.of("shadow", "true")), "bad");
    assertThat(jvm.cancelled).isEmpty();
  }

  @Test
  void shadowGoesOnAndEndsOnlyTheStagesThatTookTheKernelsWord() {
    TestRuntime.inTask(1, () -> pass(site(Map.of("sample", NO_ROW)), "good"));

    TestRuntime.inTask(
        2, () -> assertThat(pass(site(Map.of("shadow", "true")), "bad")).isEqualTo(Status.SAMPLED));
    assertThat(jvm.cancelled).containsExactly(1);
  }

  @Test
  void aQueryThatChoseUptimeGoesOnAndItsNextRowMeetsNoKernel() {
    Site unchecked = site(Map.of("sample", NO_ROW, "failOnMismatch", "false"));
    pass(unchecked, "good");

    pass(site(Map.of("sample", EVERY_ROW, "failOnMismatch", "false")), "bad");

    assertThat(pass(unchecked, "bad")).isEqualTo(Status.SET_ASIDE);
    assertThat(jvm.cancelled).isEmpty();
    assertThat(jvm.warnings).last().asString().contains("may be wrong");
  }

  @Test
  void anIncompatibleKernelsMismatchSaysNothingOfAnExactOneWithItsPattern() {
    TestRuntime real = TestRuntime.withRealKernels();
    String pattern = "(?:(a))+c|b";
    Map<String, String> optedIn =
        Map.of("shadow", "true", "regexp_extract.allowIncompatible", "true");
    Site exact = real.open(new ExtractSpec(pattern, 0, 0), frame, Map.of("sample", NO_ROW));
    Site incompatible = real.open(new ExtractSpec(pattern, 1, 0), frame, optedIn);
    ask(exact, "ab");

    pass(incompatible, "ab");

    assertThat(real.counts().mismatches()).isOne();
    assertThat(real.cancelled).isEmpty();
    assertThat(ask(exact, "ab")).isEqualTo(Status.ANSWERED);
  }

  @Test
  void aKernelThatOnlyThrewEndsNoQuery() {
    Site site = site(Map.of("sample", NO_ROW));
    pass(site, "good");

    assertThat(pass(site, "throw")).isEqualTo(Status.DECLINED);
    assertThat(pass(site, "good")).isEqualTo(Status.SET_ASIDE);
    assertThat(jvm.cancelled).isEmpty();
  }

  @Test
  void whatSparksCodeThrowsInATaskThatIsBeingKilledIsNoMismatch() {
    Site site = site(Map.of("sample", EVERY_ROW));
    ask(site, "good");
    Thread.currentThread().interrupt();

    boolean overrules = site.test(new IllegalStateException());

    assertThat(Thread.interrupted()).isTrue();
    assertThat(overrules).isFalse();
    assertThat(jvm.counts().mismatches()).isZero();
  }

  private static int kernel(byte[] bytes, int from, int to) {
    String row = new String(bytes, from, to - from, UTF_8);
    return row.equals("throw") ? Integer.parseInt(row) : row.equals("bad") ? 1 : 0;
  }

  private Site site(Map<String, String> settings) {
    return jvm.open("p", frame, settings);
  }

  private int pass(Site site, String row) {
    int status = ask(site, row);
    if (status == Status.SAMPLED) {
      assertThat(site.test(0)).as("overrides Spark's answer").isFalse();
    }
    return status;
  }

  private int ask(Site site, String row) {
    frame.slots[Frame.FIRST_VALUE] = Platform.BYTE_ARRAY_OFFSET;
    frame.slots[Frame.FIRST_LENGTH] = row.length();
    Object unused = site.apply(row.getBytes(UTF_8));
    return (int) frame.slots[Frame.STATUS];
  }
}
