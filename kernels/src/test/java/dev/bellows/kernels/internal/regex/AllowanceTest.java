package dev.bellows.kernels.internal.regex;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Row;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.spec.ExtractAllSpec;
import dev.bellows.kernels.internal.spec.ExtractSpec;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import dev.bellows.kernels.internal.spec.ReplaceSpec;
import dev.bellows.kernels.internal.spec.SplitSpec;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A worker that is refused scratch declines the row, and holds no more than it was allowed. */
class AllowanceTest {
  private static final int ROWS = 400;

  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(
      strings = {"(?:ab|a)*ac", "^(?:ab|a)*ab", "(?!(?:ab|a)*ac)a", "(?>(?:ab|a)*ac)|a", "a", ""})
  void anAnswerIsJavasWheneverScratchIsRefused(String pattern) {
    Pattern java = Pattern.compile(pattern);
    assertExactOrDeclined(
        new ExtractAllSpec(pattern, 0, 0).compile(Simd.WORDS),
        Answers::pieces,
        text -> java.matcher(text).results().map(MatchResult::group).toList());
    assertExactOrDeclined(
        new ReplaceSpec(pattern, "<<$0>>", 1, 0).compile(Simd.WORDS),
        Answers::replaced,
        text -> java.matcher(text).replaceAll("<<$0>>"));
    assertExactOrDeclined(
        new SplitSpec(pattern, -1, 0).compile(Simd.WORDS),
        Answers::pieces,
        text -> List.of(java.split(text, pattern.isEmpty() ? 0 : -1)));
  }

  static Stream<Kernel<?>> hungryKernels() {
    return Stream.of(
        new RLikeSpec("^(?=a)(?:ab|a)*abc", 0).compile(Simd.WORDS).product(),
        new ExtractSpec("^(?:ab|a)*abc", 0, 0).compile(Simd.WORDS).product(),
        new ExtractAllSpec("a", 0, 0).compile(Simd.WORDS).product(),
        new ReplaceSpec("a", "xyz", 1, 0).compile(Simd.WORDS).product(),
        new SplitSpec("a", -1, 0).compile(Simd.WORDS).product());
  }

  @ParameterizedTest
  @MethodSource("hungryKernels")
  void aWorkerAsksForAllThatItAllocates(Kernel<?> kernel) {
    Row row = Row.of("ab".repeat(500_000) + "c");
    AtomicLong allowed = new AtomicLong();
    Worker fed = kernel.newWorker(bytes -> allowed.addAndGet(bytes) > 0);
    Worker starved = kernel.newWorker(bytes -> false);

    assertThat(fed.run(row.bytes(), row.from(), row.to())).isNotEqualTo(Worker.DECLINED);
    assertThat(allowed.get()).isGreaterThan(1 << 20);

    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    int outcome = starved.run(row.bytes(), row.from(), row.to());
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1 << 16);
    assertThat(outcome).isEqualTo(Worker.DECLINED);
  }

  private <W extends Worker> void assertExactOrDeclined(
      Verdict<Kernel<W>> verdict,
      BiFunction<W, Row, Object> kernel,
      Function<String, Object> java) {
    Allowance sometimes = bytes -> random.nextInt(3) > 0;
    W worker = verdict.product().newWorker(sometimes);
    int declined = 0;
    for (int i = 0; i < ROWS; i++) {
      StringBuilder text = new StringBuilder("a");
      random.ints(random.nextInt(300), 0, 60).forEach(n -> text.append(n < 20 ? "a" : "ab"));
      String row = text.append(random.nextBoolean() ? "cbab" : "ac").toString();
      Object answer = kernel.apply(worker, Row.of(row));
      worker.shrink();
      if (answer == null) {
        declined++;
      } else {
        assertThat(answer).as(row).isEqualTo(java.apply(row));
      }
    }
    assertThat(declined).isBetween(ROWS / 20, ROWS - ROWS / 20);
  }
}
