package dev.bellows.agent.internal.runtime.sharing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.runtime.Site;
import dev.bellows.agent.internal.runtime.TestRuntime;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.kernels.internal.spec.ExtractSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.UTF8String;
import org.junit.jupiter.api.Test;

/** Sites of one task that take the groups of one match, beside Java's matcher. */
class SharedRowTest {
  private static final String PATTERN = "(a+)(b)?(c*)";
  private static final Map<String, String> UNSAMPLED = Map.of("sample", "0");

  private final TestRuntime jvm = TestRuntime.withRealKernels();
  private final Frame frame = new Frame();
  private final byte[] reusedBuffer = new byte[8];
  private final Random random = new Random(1);

  @Test
  void inAnyOrderAndFromOneBufferEachSiteGetsItsOwnRowsGroup() {
    TestRuntime.inTask(
        0,
        () -> {
          List<Site> sites = sites(UNSAMPLED);
          for (int row = 0; row < 5000; row++) {
            for (int i = random.nextInt(3) == 0 ? 0 : reusedBuffer.length;
                i < reusedBuffer.length;
                i++) {
              reusedBuffer[i] = (byte) ('a' + random.nextInt(5));
            }
            check(sites, random.nextInt(sites.size()));
          }
        });

    assertThat(jvm.counts().sharedRows()).isPositive();
    assertThat(jvm.bytesHeldBySites()).isZero();
  }

  @Test
  void theSharedKernelIsEarnedAndBuiltInTheBackgroundLikeAnyOther() {
    List<Runnable> queued = new ArrayList<>();
    TestRuntime.inTask(
        0,
        () -> {
          List<Site> sites = sites(Map.of());
          jvm.background = queued::add;
          for (int builds : new int[] {sites.size(), 1}) {
            passDistinctRows(sites);
            assertThat(queued).hasSize(builds);
            assertThat(jvm.counts().sharedRows()).isZero();
            queued.forEach(Runnable::run);
            queued.clear();
          }
          long sampled = jvm.counts().sampledRows();
          passDistinctRows(sites);
          assertThat(jvm.counts().sampledRows() - sampled)
              .as("its first rows")
              .isGreaterThanOrEqualTo(4 * 60);
        });

    assertThat(jvm.counts().sharedRows()).isGreaterThan(20_000);
  }

  @Test
  void sitesOutsideATaskOrAfterItShareNothingAndStillAnswer() {
    List<Site> sites = new ArrayList<>();
    TestRuntime.inTask(
        0,
        () -> {
          sites.addAll(sites(UNSAMPLED));
          passDistinctRows(sites);
        });
    long shared = jvm.counts().sharedRows();

    passDistinctRows(sites);
    passDistinctRows(sites(UNSAMPLED));
    assertThat(jvm.counts().sharedRows()).isPositive().isEqualTo(shared);
  }

  private List<Site> sites(Map<String, String> settings) {
    return IntStream.range(0, 4)
        .mapToObj(group -> jvm.open(new ExtractSpec(PATTERN, group, 0), frame, settings))
        .toList();
  }

  private void passDistinctRows(List<Site> sites) {
    for (int row = 0; row < 10_000; row++) {
      random.nextBytes(reusedBuffer);
      for (int i = 0; i < reusedBuffer.length; i++) {
        reusedBuffer[i] = (byte) ('a' + (reusedBuffer[i] & 15));
      }
      for (int group = 0; group < sites.size(); group++) {
        check(sites, group);
      }
    }
  }

  private void check(List<Site> sites, int group) {
    Matcher java = Pattern.compile(PATTERN).matcher(new String(reusedBuffer, UTF_8));
    UTF8String right =
        UTF8String.fromString(java.find() ? requireNonNullElse(java.group(group), "") : "");
    frame.slots[Frame.FIRST_VALUE] = Platform.BYTE_ARRAY_OFFSET;
    frame.slots[Frame.FIRST_LENGTH] = reusedBuffer.length;
    Object answer = sites.get(group).apply(reusedBuffer);
    if (frame.slots[Frame.STATUS] == Status.SAMPLED) {
      assertThat(sites.get(group).test(right)).isFalse();
    } else if (frame.slots[Frame.STATUS] != Status.DECLINED) {
      assertThat(answer).isEqualTo(right);
    }
  }
}
