package dev.bellows.agent.internal.runtime.varying;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.runtime.Site;
import dev.bellows.agent.internal.runtime.TestRuntime;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.spec.InstrSpec;
import dev.bellows.kernels.internal.spec.Spec;
import dev.bellows.kernels.internal.spec.VaryingSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.spark.unsafe.Platform;
import org.junit.jupiter.api.Test;

/** Drives a site with patterns from rows, on kernels that answer with their pattern's hash. */
class VaryingEvaluatorTest {
  private static final long MEMORY = 20 << 20;
  private static final int KERNEL_WEIGHT = 50_000;
  private static final VaryingSpec SPEC =
      new VaryingSpec(new InstrSpec("x", 0), "rule", true, false, false);

  private final TestRuntime jvm = new TestRuntime(this::judge, MEMORY);
  private final Frame frame = new Frame();
  private final byte[] reusedBuffer = new byte[100];
  private final Random random = new Random(1);
  private int builds;
  private long buildNanos;

  @Test
  void eachRowMeetsItsOwnPatternsKernelInAnyOrder() {
    Site site = site("0");
    run(site, 100_000, row -> "rule " + row % 50);
    long answered = run(site, 50_000, row -> "rule " + random.nextInt(50));

    assertThat(answered).isEqualTo(50_000);
    assertThat(builds).isEqualTo(50);
  }

  @Test
  void rowsGoToSparkWhileTheBackgroundBuilds() {
    List<Runnable> queued = new ArrayList<>();
    jvm.background = queued::add;
    Site site = site("0");

    assertThat(run(site, 30_000, row -> "rule " + row % 3)).isZero();
    assertThat(queued).hasSize(3);
    queued.forEach(Runnable::run);
    assertThat(run(site, 30, row -> "rule " + row % 3)).isEqualTo(30);
  }

  @Test
  void eachNewKernelsFirstRowsAreSamples() {
    Site site = site("auto");
    for (String pattern : List.of("first", "second")) {
      List<Integer> statuses =
          IntStream.range(0, 10_000)
              .mapToObj(row -> pass(site, pattern))
              .dropWhile(status -> status == Status.DECLINED)
              .toList();

      assertThat(statuses.subList(0, 60)).containsOnly(Status.SAMPLED);
      assertThat(statuses).contains(Status.ANSWERED);
    }
  }

  @Test
  void whatSmallTasksHaveSeenAddsUp() {
    for (int task = 0; task < 1000; task++) {
      run(site("0"), 3, row -> "rule " + row);
    }

    assertThat(run(site("0"), 3, row -> "rule " + row)).isEqualTo(3);
    assertThat(builds).isEqualTo(3);
  }

  @Test
  void tasksThatFindTheirKernelsBuiltCostOthersNoTimeToBuild() {
    run(site("0"), 10_000, row -> "rule " + row % 5);
    jvm.tick = () -> 5_000_000;
    for (int task = 0; task < 50; task++) {
      run(site("0"), 5, row -> "rule " + row);
    }
    jvm.tick = () -> 0;

    assertThat(run(site("0"), 10_000, row -> "later " + row % 5)).isPositive();
  }

  @Test
  void anIncompatiblePatternStaysOnSparkDespiteTheOptIn() {
    Map<String, String> optIn = Map.of("sample", "0", "regexp_instr.allowIncompatible", "true");

    assertThat(run(jvm.open(SPEC, frame, optIn), 10_000, row -> "doubtful")).isZero();
  }

  @Test
  void newPatternsAreNeverJudgedAndEndUpSetAside() {
    assertThat(run(site("0"), 50_000, row -> "rule " + row)).isZero();

    assertThat(frame.slots[Frame.STATUS]).isEqualTo(Status.SET_ASIDE);
    assertThat(builds).isZero();
    assertThat(jvm.bytesHeldBySites()).isZero();
  }

  @Test
  void patternsThatVanishOnceTheyAreBuiltCostASmallShareOfSparksTime() {
    buildNanos = 20_000_000;
    run(site("0"), 1_000_000, row -> "rule " + row / 2800 + " " + row % 2);

    assertThat(builds).isBetween(1, 60);
  }

  @Test
  void oldPatternsMakeRoomForNewOnesAndLeaveSomeForConstants() {
    Site site = site("0");
    run(site, 1_000_000, row -> "first " + row % 300);
    assertThat(builds).isGreaterThan(100);
    assertThat(TestRuntime.ask(jvm.open("constant", frame, Map.of("sample", "0")), frame, ""))
        .isEqualTo(answerFor("constant"));

    run(site, 500_000, row -> "second " + row % 100);
    assertThat(run(site, 100, row -> "second " + row)).isEqualTo(100);
  }

  @Test
  void patternsWithoutAKernelDoNotCostTheOthersTheirs() {
    Site site = site("0");
    IntFunction<String> rules =
        row -> (row % 10 == 0 ? "rule " : row % 10 == 1 ? "broken " : "refused ") + row % 10;
    run(site, 50_000, rules);
    jvm.runtime.report();

    assertThat(run(site, 1000, rules)).isEqualTo(100);
    assertThat(jvm.events).containsExactly("verdict rule Compatible varying");
    assertThat(jvm.warnings)
        .singleElement()
        .asString()
        .contains("regexp_instr")
        .doesNotContain("broken");
  }

  @Test
  void aRowIsSampledOnlyIfItIsSafeForItsOwnPattern() {
    Site site = site("1");
    run(site, 20_000, row -> row % 2 == 0 ? "rule" : "explosive");

    assertThat(pass(site, "rule")).isEqualTo(Status.SAMPLED);
    assertThat(pass(site, "explosive")).isEqualTo(Status.ANSWERED);
  }

  private Verdict<? extends Blueprint<?>> judge(Spec spec) {
    String pattern = spec.pattern();
    if (pattern.startsWith("refused")) {
      return Verdict.unsupported(ReasonCode.EMPTY_LOOP.refusal());
    } else if (pattern.equals("doubtful")) {
      return new Verdict<>(
          new SupportLevel.Incompatible(ReasonCode.EMPTY_LOOP.refusal()),
          judge(new InstrSpec("rule", 0)).product());
    }
    Worker worker =
        TestRuntime.running((bytes, from, to) -> answerFor(pattern))
            .judge(spec)
            .product()
            .build(Simd.WORDS)
            .newWorker();
    return Verdict.compatible(
        new Blueprint<>(
            pattern.equals("explosive") ? Blueprint.NEVER_SAFE : 100,
            simd -> {
              if (pattern.startsWith("broken")) {
                throw new IllegalStateException(pattern);
              }
              builds++;
              jvm.now += buildNanos;
              return new Kernel<>(scratch -> worker, "test", "none", "", KERNEL_WEIGHT);
            }));
  }

  private static int answerFor(String pattern) {
    return pattern.hashCode() & Integer.MAX_VALUE;
  }

  private Site site(String sample) {
    return jvm.open(SPEC, frame, Map.of("sample", sample));
  }

  /** Returns how many rows a kernel answered. */
  private long run(Site site, int rows, IntFunction<String> pattern) {
    return IntStream.range(0, rows)
        .filter(row -> pass(site, pattern.apply(row)) == Status.ANSWERED)
        .count();
  }

  private int pass(Site site, String pattern) {
    byte[] text = pattern.getBytes(UTF_8);
    int from = random.nextInt(8);
    System.arraycopy(text, 0, reusedBuffer, from, text.length);
    frame.slots[Frame.FIRST_VALUE] = Platform.BYTE_ARRAY_OFFSET;
    frame.slots[Frame.FIRST_LENGTH] = 30;
    frame.bases[1] = reusedBuffer;
    frame.slots[Frame.valueSlot(1)] = (long) Platform.BYTE_ARRAY_OFFSET + from;
    frame.slots[Frame.lengthSlot(1)] = text.length;
    Object unused = site.apply(reusedBuffer);
    int status = (int) frame.slots[Frame.STATUS];
    if (status == Status.SAMPLED) {
      assertThat(site.test(answerFor(pattern))).isFalse();
    } else if (status == Status.ANSWERED && frame.slots[Frame.NUMBER] != answerFor(pattern)) {
      throw new AssertionError(pattern + " got another pattern's answer");
    }
    return status;
  }
}
