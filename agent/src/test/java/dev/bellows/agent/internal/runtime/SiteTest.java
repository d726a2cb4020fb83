package dev.bellows.agent.internal.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.memory.MemoryPart;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.jfr.internal.totals.Totals;
import dev.bellows.kernels.internal.Worker;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.apache.spark.unsafe.Platform;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives sites as a guard does, on a kernel that hashes its row and declines rows with a '!'. */
class SiteTest {
  private static final long MEMORY = 50 << 20;
  private static final int FIRST_ROWS = 64;
  private static final long SHARE = MemoryPart.MEMOS.of(MEMORY);

  private final TestRuntime jvm = new TestRuntime(TestRuntime.running(this::kernel), MEMORY);
  private final Frame frame = new Frame();
  private final byte[] buffer = new byte[4096];
  private final Random random = new Random(1);
  private long kernelCalls;
  private long kernelNanos;
  private LongUnaryOperator extraNanos = call -> 0;
  private long stockNanos;

  private long coldStockNanos;
  private int samplesInARow;
  private Error nextError;
  private boolean wrong;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 7, 8, 15, 16, 17, 33, 130, 1024})
  void theMemoTellsApartRowsThatDifferInAnyOneByte(int length) {
    run(
        site("0"),
        60_000,
        row -> {
          char[] text = "a".repeat(length).toCharArray();
          if (length > 0) {
            text[random.nextInt(length)] = 'b';
          }
          return new String(text);
        });

    assertThat(jvm.counts().memoRows()).isGreaterThan(55_000);
  }

  @Test
  void theMemoTurnsItselfOffAndOnAgainWithTheData() {
    Site site = site("0");
    run(site, 20_000, row -> "value " + random.nextInt(100));
    run(site, 50_000, row -> "value " + row);
    assertThat(jvm.bytesHeldBySites()).isLessThan(20_000);

    run(site, 70_000, row -> "value " + random.nextInt(100));
    long before = jvm.counts().memoRows();
    run(site, 10_000, row -> "value " + random.nextInt(100));
    assertThat(jvm.counts().memoRows() - before).isGreaterThan(9_900);
  }

  @Test
  void aFewCommonValuesAmongDistinctOnesDoNotKeepTheMemoOn() {
    run(site("0"), 500_000, row -> row % 20 == 0 ? "" : "value " + row);

    assertThat(jvm.counts().memoRows()).isLessThan(2500);
  }

  @Test
  void allMemosShareABudgetAndGiveItBack() {
    List<Site> sites = Stream.generate(() -> site("0")).limit(100).toList();
    long most = 0;
    for (int row = 0; row < 2000; row++) {
      String text = "x".repeat(200) + random.nextInt(1000);
      sites.forEach(site -> pass(site, text, 0));
      most = Math.max(most, jvm.bytesHeldBySites());
    }

    assertThat(most).isBetween(SHARE - 1000, SHARE);
    sites.forEach(Site::taskEnds);
    assertThat(jvm.bytesHeldBySites()).isZero();
    run(sites.get(0), 2000, row -> "x" + row % 9);
  }

  @ParameterizedTest
  @CsvSource({"1000, 0, true", "0, 1000, false"})
  void amongManyMemosOneEndsIfItsHitsAreSlowerThanItsKernel(
      long hitNanos, long callNanos, boolean ends) {
    List<Site> others = Stream.generate(() -> site("0")).limit(10).toList();
    others.forEach(other -> run(other, 5000, row -> "x".repeat(500) + random.nextInt(1000)));
    long[] callsAtLastReading = {0};
    jvm.tick =
        () -> {
          boolean kernelRan = kernelCalls != callsAtLastReading[0];
          callsAtLastReading[0] = kernelCalls;
          return kernelRan ? callNanos : hitNanos;
        };
    long before = jvm.counts().memoRows();

    run(site("0"), 30_000, row -> "value " + row % 10);

    assertThat(jvm.counts().memoRows() - before < 15_000).isEqualTo(ends);
    others.forEach(Site::taskEnds);
  }

  @Test
  void tinyTasksAreSampledAtTheSameRateAndOnlyTheFirstInFull() {
    for (int task = 0; task < 1000; task++) {
      run(site("50"), 26, row -> "row " + row);
    }

    assertThat(jvm.counts().sampledRows()).isBetween(1000L + 400, 1000L + FIRST_ROWS + 600);
  }

  @Test
  void automaticSamplesTakeAHundredthOfTheTime() {
    stockNanos = 1_000_000;
    kernelNanos = 1000;
    run(site("auto"), 2_000_000, row -> "row " + row);

    // The kernel's two seconds pay for twenty samples, and the first rows get five more.
    assertThat(jvm.counts().sampledRows()).isBetween(15L, 30L);
  }

  @Test
  void aVerySlowSampleEndsTheFirstRowsEvenIfItIsASitesFirst() {
    stockNanos = 600_000_000;
    run(site("4096"), FIRST_ROWS, row -> "row " + row);

    assertThat(jvm.counts().sampledRows()).isLessThanOrEqualTo(2);
  }

  @Test
  void aKernelThatDeclinesMostRowsPausesLongerEachTimeAndComesBack() {
    run(site("0"), 1_000_000, row -> row % 4 == 0 ? "row " + row : "row! " + row);
    assertThat(kernelCalls).isLessThan(1000);
    assertThat(frame.slots[Frame.STATUS]).isEqualTo(Status.SET_ASIDE);

    run(site("0"), 1_000_000, row -> "row " + row);
    assertThat(jvm.counts().kernelRows()).isGreaterThan(500_000);
  }

  @Test
  void aKernelThatDeclinesAMinorityKeepsItsRoute() {
    run(site("0"), 99_999, row -> row % 3 == 0 ? "row! " + row : "row " + row);

    assertThat(jvm.counts().kernelRows()).isEqualTo(66_666);
  }

  @Test
  void aSlowerKernelIsSetAsideButKeepsTheRowsThatAreTooLongToSample() {
    kernelNanos = 50_000;
    stockNanos = 1000;
    Site site = site("auto");

    for (int row = 0; row < 200_000 && jvm.events.size() < 2; row++) {
      pass(site, "row " + row, 0);
    }
    run(site, 5000, row -> "row " + row);

    assertThat(jvm.events).last().asString().contains("to stock", "slower");
    assertThat(pass(site, "x".repeat(TestRuntime.SAFE_LENGTH), 0)).isEqualTo(Status.SET_ASIDE);
    assertThat(pass(site, "x".repeat(TestRuntime.SAFE_LENGTH + 1), 0)).isEqualTo(Status.ANSWERED);
  }

  static Stream<Arguments> kernelTimes() {
    return Stream.of(
        timed("slower, though Spark's code is slow after a rest", call -> 3000, true),
        timed("far slower on a third of the rows", call -> call % 3 == 0 ? 50_000 : 100, true),
        timed("a tie", call -> 1000 + call % 100, false),
        timed("slow while it warms up", call -> call < 15_000 ? 100_000 : 100, false),
        timed("GC pauses", call -> call % 10 == 0 ? 500_000 : 100, false),
        timed(
            "a passing deoptimization",
            call -> call / 2000 == 300 ? 100_000 : 2 * (call % 500),
            false));
  }

  private static Arguments timed(String name, LongUnaryOperator nanos, boolean loses) {
    return Arguments.of(Named.of(name, nanos), loses);
  }

  @ParameterizedTest
  @MethodSource("kernelTimes")
  void onlyAKernelThatStaysSlowerLosesItsRace(LongUnaryOperator nanos, boolean loses) {
    extraNanos = nanos;
    stockNanos = 1000;
    coldStockNanos = 10_000;

    run(site("auto"), 2_000_000, row -> "row " + row);

    assertThat(jvm.events.stream().anyMatch(event -> event.contains("slower"))).isEqualTo(loses);
  }

  @Test
  void aWrongAnswerRetiresTheKernelInEverySiteAndNamesNoRow() {
    wrong = true;
    assertThat(pass(site("1"), "secret", 0)).isEqualTo(Status.SAMPLED);
    assertThat(pass(site("0"), "secret", 0)).isEqualTo(Status.SET_ASIDE);

    assertThat(jvm.events).contains("mismatch p 6 answer");
    assertThat(jvm.warnings)
        .singleElement()
        .asString()
        .contains("retired")
        .doesNotContain("secret");
  }

  static Stream<Error> shortages() {
    return Stream.of(
        new OutOfMemoryError(),
        new StackOverflowError(),
        new BootstrapMethodError(new StackOverflowError()));
  }

  @ParameterizedTest
  @MethodSource("shortages")
  void aKernelThatRunsOutOfMemoryOrStackDeclinesThatRowAlone(Error shortage) {
    Site site = site("0");
    run(site, 1000, row -> "row " + row % 50);
    nextError = shortage;
    run(site, 1000, row -> "other row " + row);

    assertThat(jvm.counts().stockRows()).isOne();
    assertThat(jvm.counts().mismatches()).isZero();
  }

  @ParameterizedTest
  @MethodSource("shortages")
  void aSampleThatRunsOutOfMemoryOrStackLeavesTheRowToTheKernel(Error shortage) {
    Site site = site("1");

    assertThat(ask(site, buffer, Platform.BYTE_ARRAY_OFFSET, 10)).isEqualTo(Status.SAMPLED);
    assertThat(site.test(shortage)).isTrue();
    assertThat(site.get()).isEqualTo(hash(new byte[10]));
  }

  @Test
  void anOffHeapRowIsDeclinedIfTheBudgetHasNoRoomForItsCopy() {
    Site site = site("0");
    long scratch = MemoryPart.SCRATCH.of(MEMORY);
    long address = Platform.allocateMemory(scratch);
    Platform.setMemory(address, (byte) 0, scratch);
    try {
      for (long length : new long[] {scratch, scratch / 2, scratch / 2, scratch}) {
        assertThat(ask(site, null, address, length))
            .isEqualTo(length < scratch ? Status.ANSWERED : Status.DECLINED);
        assertThat(jvm.bytesHeldBySites()).isZero();
      }
      nextError = new OutOfMemoryError();
      assertThat(ask(site, null, address, 1000)).isEqualTo(Status.DECLINED);
      assertThat(jvm.bytesHeldBySites()).as("after the kernel threw").isZero();
    } finally {
      Platform.freeMemory(address);
    }
  }

  private Site site(String sample) {
    return jvm.open("p", frame, Map.of("sample", sample));
  }

  private int kernel(byte[] bytes, int from, int to) {
    kernelCalls++;
    jvm.now += kernelNanos + extraNanos.applyAsLong(kernelCalls);
    if (nextError != null) {
      Error error = nextError;
      nextError = null;
      throw error;
    }
    if (to - from > 3 && bytes[from + 3] == '!') {
      return Worker.DECLINED;
    }
    return wrong ? 0 : hash(Arrays.copyOfRange(bytes, from, to));
  }

  private static int hash(byte[] row) {
    return Arrays.hashCode(row) & Integer.MAX_VALUE;
  }

  /** Checks each answer, and that each row is counted once. */
  private void run(Site site, int rows, IntFunction<String> row) {
    long before = counted();
    for (int i = 0; i < rows; i++) {
      pass(site, row.apply(i), i % 9);
    }
    assertThat(counted() - before).isEqualTo(rows);
    assertThat(jvm.counts().mismatches()).isZero();
  }

  /** Passes a row in the one reused buffer, and returns its status. */
  private int pass(Site site, String row, int from) {
    byte[] text = row.getBytes(UTF_8);
    System.arraycopy(text, 0, buffer, from, text.length);
    int status = ask(site, buffer, (long) Platform.BYTE_ARRAY_OFFSET + from, text.length);

    samplesInARow = status == Status.SAMPLED ? samplesInARow + 1 : 0;
    if (status == Status.SAMPLED) {
      jvm.now += stockNanos + (samplesInARow < 4 ? coldStockNanos : 0);
      assertThat(site.test(hash(text))).as("overrides Spark's answer").isFalse();
    } else if (status == Status.ANSWERED && frame.slots[Frame.NUMBER] != hash(text)) {
      throw new AssertionError(row + " got another row's answer");
    }
    return status;
  }

  private int ask(Site site, Object base, long offset, long length) {
    frame.slots[Frame.FIRST_VALUE] = offset;
    frame.slots[Frame.FIRST_LENGTH] = length;
    Object unused = site.apply(base);
    return (int) frame.slots[Frame.STATUS];
  }

  private long counted() {
    Totals counts = jvm.counts();
    return counts.rows();
  }
}
