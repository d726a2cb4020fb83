package dev.bellows.jfr.internal.report;

import static dev.bellows.jfr.internal.report.MadeUpEvents.savings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bellows.jfr.internal.files.BadRecordingException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OddFilesTest {
  private static final String PATTERN = "a pattern that is long enough for JFR to pool it";
  private static final int STATE_AT = 64;

  /** A recording whose first chunk counts 1 row and whose last counts 10 and 100. */
  private static byte[] whole;

  @TempDir Path folder;

  @BeforeAll
  static void record(@TempDir Path folder) throws Exception {
    Runnable events =
        () -> {
          savings(PATTERN, 1, 8).commit();
          MadeUpEvents.endChunk();
          savings(PATTERN, 10, 8).commit();
          savings(PATTERN, 100, 8).commit();
        };
    whole = Files.readAllBytes(MadeUpEvents.record(folder.resolve("whole.jfr"), events));
  }

  @Test
  void aCopyCountsOnce() throws Exception {
    Files.write(folder.resolve("a.jfr"), whole);
    Path copy = Files.write(folder.resolve("b.jfr"), whole);

    Report report = Report.read(List.of(folder, copy));

    assertThat(report.expressions()).extracting(e -> e.pattern()).containsExactly(PATTERN);
    assertThat(report.total().kernelRows()).isEqualTo(111);
    assertThat(report.recordings()).isOne();
    assertThat(report.warnings()).isEmpty();
  }

  @Test
  void aCutAnywhereGivesWhatCameBeforeItAndAWarning() throws Exception {
    long rowsBefore = 0;
    for (int length = 100; length < whole.length; length += whole.length / 23) {
      Report report = read(Arrays.copyOf(whole, length));
      assertThat(report.warnings()).singleElement().asString().contains("cut off");
      assertThat(report.total().kernelRows()).isBetween(rowsBefore, 111L);
      rowsBefore = report.total().kernelRows();
    }
    assertThat(rowsBefore).isPositive();
  }

  @Test
  void aChunkThatWasNeverFinishedIsRead() throws Exception {
    byte[] killed = whole.clone();
    killed[lastChunkStart() + STATE_AT] = 3;

    Report report = read(killed);

    assertThat(report.total().kernelRows()).isEqualTo(111);
    assertThat(report.warnings()).singleElement().asString().contains("cut off");
  }

  @Test
  void aDamagedChunkCostsOnlyItsOwnEvents() throws Exception {
    byte[] damaged = whole.clone();
    byte[] noise = new byte[(int) ByteBuffer.wrap(whole).getLong(8) - 100];
    new Random(1).nextBytes(noise);
    System.arraycopy(noise, 0, damaged, 100, noise.length);

    Report report = read(damaged);

    assertThat(report.total().kernelRows()).isEqualTo(110);
    assertThat(report.warnings()).singleElement().asString().contains("damaged");
  }

  @Test
  void aBadFileAmongGoodOnesIsSkipped() throws Exception {
    Files.write(folder.resolve("good.jfr"), whole);
    Files.createFile(folder.resolve("killed.jfr"));

    Report report = Report.read(List.of(folder));

    assertThat(report.total().kernelRows()).isEqualTo(111);
    assertThat(report.skipped()).singleElement().asString().contains("killed.jfr", "empty");
  }

  @Test
  void namesTheCauseWhereThereIsNothingToRead() throws Exception {
    assertRefused(folder, "holds no .jfr file");
    assertRefused(folder.resolve("missing.jfr"), "no such file");
    assertRefused(Files.createFile(folder.resolve("empty.jfr")), "empty");
    assertRefused(Files.writeString(folder.resolve("text.jfr"), "hello"), "not a flight recording");
    assertRefused(Files.write(folder.resolve("z.gz"), new byte[] {31, -117, 8, 0}), "unpack");
    assertRefused(Files.write(folder.resolve("stub.jfr"), Arrays.copyOf(whole, 20)), "cut off");
  }

  private static void assertRefused(Path path, String cause) {
    assertThatThrownBy(() -> Report.read(List.of(path)))
        .isInstanceOf(BadRecordingException.class)
        .hasMessageStartingWith(path + ": ")
        .hasMessageContaining(cause);
  }

  private static int lastChunkStart() {
    int start = 0;
    for (int next = 0;
        next < whole.length;
        next += (int) ByteBuffer.wrap(whole).getLong(next + 8)) {
      start = next;
    }
    return start;
  }

  private Report read(byte[] bytes) throws Exception {
    return Report.read(List.of(Files.write(folder.resolve("odd.jfr"), bytes)));
  }
}
