package dev.bellows.agent.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bellows.agent.internal.memory.Budget;
import dev.bellows.agent.internal.recording.EventQueue.Entry;
import dev.bellows.agent.internal.recording.EventQueue.Waiting;
import dev.bellows.jfr.internal.StatusEvent;
import dev.bellows.jfr.internal.report.Report;
import dev.bellows.jfr.internal.totals.Saving;
import dev.bellows.jfr.internal.totals.Totals;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A recording that runs on and on keeps to its size, and to its totals. */
class OwnRecordingTest {
  private static final int FULL_BYTES = 50_000;

  private final EventQueue queue = new EventQueue(new Budget(1 << 20));

  @TempDir Path folder;
  private Path file;
  private OwnRecording recording;

  @BeforeEach
  void begin() {
    file = folder.resolve("own.jfr");
    recording = OwnRecording.open("", () -> LocalFile.create(file, FULL_BYTES), 20_000);
    queue.setWanted(true);
    queue.started(() -> {});
  }

  @Test
  void countsAndAnEarlyMismatchSurvive() throws Exception {
    queue.mismatch(new Label("rlike", "p0"), 7, "answer");
    update(100, 2);
    end();

    Report report = Report.read(List.of(file));
    assertThat(Files.size(file)).isLessThan(2 * FULL_BYTES);
    assertThat(report.complete()).isTrue();
    assertThat(report.mismatches()).isOne();
    assertThat(report.expressions())
        .extracting(each -> each.counts().kernelRows(), each -> each.counts().bytes().sum())
        .containsExactly(tuple(5000L, 40_000L), tuple(5000L, 40_000L));
  }

  @Test
  void copiesFetchedAtAnyTimeCountNothingTwice() throws Exception {
    List<Path> copies = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      update(3, 2);
      copies.add(Files.copy(file, folder.resolve(i + ".jfr")));
    }
    assertThat(Report.read(copies).unfinished()).isTrue();
    end();
    copies.add(file);

    for (int seed = 0; seed < 5; seed++) {
      Collections.shuffle(copies, new Random(seed));
      Report report = Report.read(copies);
      assertThat(report.total().kernelRows()).isEqualTo(8 * 3 * 100);
      assertThat(report.complete()).isTrue();
    }
  }

  @Test
  void expressionsWithoutRoomAreSummedByFunction() throws Exception {
    update(300, 300);
    end();

    Report report = Report.read(List.of(file));
    assertThat(report.total().kernelRows()).isEqualTo(300 * 100);
    assertThat(report.expressions())
        .hasSizeLessThan(100)
        .anyMatch(each -> each.pattern().equals("(others)"));
  }

  private void update(int times, int patterns) throws InterruptedException {
    for (int i = 0; i < times; i++) {
      Label label = new Label("rlike", "p" + i % patterns);
      queue.savings(
          label,
          label.pattern(),
          new Totals(100, 0, 1, 1, 0, 0, Saving.of(800, 8, 101), Saving.UNKNOWN));
      save();
    }
  }

  private void end() throws InterruptedException {
    queue.status(StatusEvent.ENDED);
    save();
    recording.close();
  }

  private void save() throws InterruptedException {
    for (Entry entry = queue.poll(0); entry != null; entry = queue.poll(0)) {
      if (entry instanceof Waiting event) {
        recording.add(event);
      }
    }
    recording.save();
  }
}
