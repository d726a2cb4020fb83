package dev.bellows.agent.internal.runtime.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bellows.agent.internal.runtime.TestRuntime;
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
    LazySite site = site(Map.of("sample", EVERY_ROW));
    pass(site, "good");

    assertThat(pass(site, "bad")).isEqualTo(Status.SAMPLED);
    assertThat(pass(site, "bad")).isEqualTo(Status.SET_ASIDE);
    assertThat(jvm.cancelled).isEmpty();
  }

  @Test
  void afterUncheckedRowsTheFinderAndEachStageWithSuchRowsFail() {
    jvm.stage = 1;
    LazySite unchecked = site(Map.of("sample", NO_ROW));
    LazySite idle = site(Map.of("sample", NO_ROW));
    pass(unchecked, "good");
    jvm.stage = 2;

    assertThatThrownBy(() -> pass(site(Map.of("sample", EVERY_ROW)), "bad"))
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
    jvm.stage = 7;
    LazySite site = site(Map.of("sample", NO_ROW));
    pass(site, "good");

    assertThat(jvm.runtime.condemn(new KernelName(List.of("regexp_instr"), "p", true)))
        .isEqualTo(new Alarm.Exposure(true, List.of(new Alarm.Work(0, 7, null))));
    assertThatThrownBy(() -> pass(site, "good")).isInstanceOf(WrongKernelError.class);
  }

  @Test
  void shadowGoesOnAndEndsOnlyTheStagesThatTookTheKernelsWord() {
    jvm.stage = 1;
    pass(site(Map.of("sample", NO_ROW)), "good");
    jvm.stage = 2;

    assertThat(pass(site(Map.of("shadow", "true")), "bad")).isEqualTo(Status.SAMPLED);
    assertThat(jvm.cancelled).containsExactly(1);
  }

  @Test
  void aQueryThatChoseUptimeGoesOnAndItsNextRowMeetsNoKernel() {
    LazySite unchecked = site(Map.of("sample", NO_ROW, "failOnMismatch", "false"));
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
    LazySite exact =
        real.openLazily(
            new ExtractSpec(pattern, 0, 0), frame, Map.of("sample", NO_ROW), () -> true);
    LazySite incompatible =
        real.openLazily(new ExtractSpec(pattern, 1, 0), frame, optedIn, () -> true);
    ask(exact, "ab");

    pass(incompatible, "ab");

    assertThat(real.counts().mismatches()).isOne();
    assertThat(real.cancelled).isEmpty();
    assertThat(ask(exact, "ab")).isEqualTo(Status.ANSWERED);
  }

  @Test
  void aKernelThatOnlyThrewEndsNoQuery() {
    LazySite site = site(Map.of("sample", NO_ROW));
    pass(site, "good");

    assertThat(pass(site, "throw")).isEqualTo(Status.DECLINED);
    assertThat(pass(site, "good")).isEqualTo(Status.SET_ASIDE);
    assertThat(jvm.cancelled).isEmpty();
  }

  @Test
  void whatSparksCodeThrowsInATaskThatIsBeingKilledIsNoMismatch() {
    LazySite site = site(Map.of("sample", EVERY_ROW));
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

  private LazySite site(Map<String, String> settings) {
    return jvm.open("p", frame, settings);
  }

  private int pass(LazySite site, String row) {
    int status = ask(site, row);
    if (status == Status.SAMPLED) {
      assertThat(site.test(0)).as("overrides Spark's answer").isFalse();
    }
    return status;
  }

  private int ask(LazySite site, String row) {
    frame.slots[Frame.FIRST_VALUE] = Platform.BYTE_ARRAY_OFFSET;
    frame.slots[Frame.FIRST_LENGTH] = row.length();
    Object unused = site.apply(row.getBytes(UTF_8));
    return (int) frame.slots[Frame.STATUS];
  }
}
