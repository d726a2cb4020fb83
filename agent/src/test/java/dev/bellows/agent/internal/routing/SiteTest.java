package dev.bellows.agent.internal.routing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.ledger.Counts;
import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.settings.Options;
import dev.bellows.kernels.internal.Worker;
import java.util.Arrays;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.UTF8String;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives sites as a guard does, on a kernel that hashes its row and declines rows with a '!'. */
class SiteTest {
  private final Router router = new Router(new Label("test", UUID.randomUUID().toString()), 100);
  private final long[] slots = new long[Slots.COUNT];
  private final byte[] buffer = new byte[4096];
  private final Random random = new Random(1);
  private long kernelCalls;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 7, 8, 15, 16, 17, 33, 130, Memo.MAX_ROW_LENGTH})
  void theMemoTellsApartRowsThatDifferInAnyOneByte(int length) {
    HashSite site = site(0);
    run(
        site,
        60_000,
        row -> {
          char[] text = "a".repeat(length).toCharArray();
          if (length > 0) {
            text[random.nextInt(length)] = 'b';
          }
          return new String(text);
        });

    assertThat(site.counts.memoRows).isGreaterThan(55_000);
  }

  @Test
  void theMemoTurnsItselfOffAndOnAgainWithTheData() {
    HashSite site = site(0);
    run(site, 20_000, row -> "value " + random.nextInt(100));
    run(site, 50_000, row -> "value " + row);
    assertThat(slots[Slots.MEMO_BYTES]).isZero();

    long before = site.counts.memoRows;
    run(site, 1_000_000, row -> "value " + random.nextInt(100));
    assertThat(site.counts.memoRows - before).isGreaterThan(400_000);
  }

  @Test
  void aFewCommonValuesAmongDistinctOnesDoNotKeepTheMemoOn() {
    HashSite site = site(0);
    run(site, 500_000, row -> row % 20 == 0 ? "" : "value " + row);

    assertThat(site.counts.memoRows).isLessThan(2500);
  }

  @Test
  void theMemosOfOneGeneratedObjectShareABudget() {
    HashSite[] sites = new HashSite[100];
    Arrays.setAll(sites, i -> site(0));
    long most = 0;
    for (int row = 0; row < 2000; row++) {
      String text = "x".repeat(200) + random.nextInt(1000);
      for (HashSite site : sites) {
        run(site, 1, unused -> text);
      }
      most = Math.max(most, slots[Slots.MEMO_BYTES]);
    }

    assertThat(most).isBetween(8L << 20, (8L << 20) + 1000);
  }

  @Test
  void tinyTasksAreSampledAtTheSameRateAndOnlyTheFirstInFull() {
    long sampled = 0;
    for (int task = 0; task < 1000; task++) {
      HashSite site = site(50);
      run(site, 26, row -> "row " + row);
      sampled += site.counts.sampledRows;
    }

    assertThat(sampled).isBetween(1000L + 400, 1000L + Router.FIRST_ROWS + 600);
  }

  @Test
  void aKernelThatDeclinesMostRowsRestsLongerEachTimeAndComesBack() {
    run(site(0), 1_000_000, row -> row % 4 == 0 ? "row " + row : "row! " + row);
    assertThat(kernelCalls).isLessThan(1000);
    assertThat(slots[Slots.STATUS]).isEqualTo(Slots.ASIDE);

    HashSite later = site(0);
    run(later, 1_000_000, row -> "row " + row);
    assertThat(later.counts.kernelRows).isGreaterThan(500_000);
  }

  @Test
  void aKernelThatDeclinesAMinorityKeepsItsRoute() {
    HashSite site = site(0);
    run(site, 99_999, row -> row % 3 == 0 ? "row! " + row : "row " + row);

    assertThat(site.counts.kernelRows).isEqualTo(66_666);
  }

  @Test
  void aRowWhoseAnswerIsAllocatedIsMeasuredToo() {
    Options options = new Options(null, false, 1, false, false, true);
    Counts counts = new Counts();
    Checker checker = new Checker(new Assignment(router, null, options, 100, true), counts);
    for (int row = 0; row < 20; row++) {
      checker.kernelStarts();
      UTF8String answer = UTF8String.fromBytes(new byte[500]);
      checker.stockStarts(answer, 500);
      checker.finish(answer.clone());
    }

    assertThat(counts.measuredRows).isPositive();
  }

  @Test
  void aSlowCheckEndsTheFirstRowsEvenIfItIsASitesFirst() throws InterruptedException {
    Options options = new Options(null, false, Options.AUTO, false, true, true);
    Checker checker = new Checker(new Assignment(router, null, options, 100, true), new Counts());
    checker.kernelStarts();
    checker.stockStarts(true, 10);
    Thread.sleep(600);
    checker.finish(true);

    assertThat(router.hasFirstRows()).isFalse();
  }

  @Test
  void aKernelThatFailsOnALongRowLetsGoOfItsScratch() {
    AtomicBoolean shrunk = new AtomicBoolean();
    Worker worker =
        new Worker() {
          @Override
          public int run(byte[] bytes, int from, int to) {
            throw new OutOfMemoryError();
          }

          @Override
          public void shrink() {
            shrunk.set(true);
          }
        };
    Options options = new Options(null, false, 0, false, true, true);
    Site site =
        new Site(worker, new Assignment(router, null, options, 100, true), false) {
          @Override
          protected Object answer(Object base, long offset, byte[] bytes, int from, int to) {
            return worker.run(bytes, from, to);
          }
        };
    slots[Slots.OFFSET] = Platform.BYTE_ARRAY_OFFSET;
    slots[Slots.LENGTH] = Site.LONG_ROW + 1;

    assertThat(site.apply(new byte[Site.LONG_ROW + 1], slots)).isNull();
    assertThat(slots[Slots.STATUS]).isEqualTo(Slots.STOCK);
    assertThat(shrunk).isTrue();
  }

  private HashSite site(int sample) {
    Options options = new Options(null, false, sample, false, true, true);
    return new HashSite(new Assignment(router, null, options, 100, true));
  }

  /** Passes rows through one reused buffer, and checks each answer and the count of rows. */
  private void run(HashSite site, int rows, IntFunction<String> row) {
    long before = counted(site);
    for (int i = 0; i < rows; i++) {
      byte[] text = row.apply(i).getBytes(UTF_8);
      int from = i % 9;
      System.arraycopy(text, 0, buffer, from, text.length);
      slots[Slots.OFFSET] = (long) Platform.BYTE_ARRAY_OFFSET + from;
      slots[Slots.LENGTH] = text.length;
      long answer = site.applyAsLong(buffer, slots);
      long right = Arrays.hashCode(text);
      if (slots[Slots.STATUS] == Slots.CHECK) {
        assertThat(site.test(right)).as("overrides Spark's answer").isFalse();
        assertThat(site.counts.mismatches).isZero();
      } else if (slots[Slots.STATUS] == Slots.VALUE && answer != right) {
        throw new AssertionError("row " + i + " got another row's answer");
      }
    }
    assertThat(counted(site) - before).isEqualTo(rows);
  }

  private static long counted(Site site) {
    return site.counts.kernelRows + site.counts.memoRows + site.counts.stockRows;
  }

  private final class HashSite extends PrimitiveSite {
    HashSite(Assignment assignment) {
      super(
          new Worker() {
            @Override
            public int run(byte[] bytes, int from, int to) {
              throw new AssertionError("the site computes without its worker");
            }
          },
          assignment,
          true);
    }

    @Override
    protected long compute(byte[] bytes, int from, int to, long[] status) {
      kernelCalls++;
      status[Slots.STATUS] = to - from > 3 && bytes[from + 3] == '!' ? Slots.STOCK : Slots.VALUE;
      return Arrays.hashCode(Arrays.copyOfRange(bytes, from, to));
    }

    @Override
    protected Object box(long value) {
      return value;
    }
  }
}
