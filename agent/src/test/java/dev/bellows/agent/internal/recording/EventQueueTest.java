package dev.bellows.agent.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.memory.Budget;
import dev.bellows.agent.internal.recording.EventQueue.Waiting;
import dev.bellows.jfr.internal.report.Report;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventQueueTest {
  private static final Label LABEL = new Label("rlike", "a+");
  private static final int FLOOD = 1000;

  private final Budget budget = new Budget(10_000);
  private final EventQueue queue = new EventQueue(budget);

  @TempDir Path folder;

  @BeforeEach
  void want() {
    queue.setWanted(true);
  }

  @Test
  void aFullQueueKeepsAMismatchAndTheReportCountsWhatItDropped() throws Exception {
    flood();
    queue.mismatch(LABEL, 7, "answer");
    flood();
    queue.markGap();

    Report report = drainIntoAReport();

    long kept = report.expressions().get(0).reroutes().get(0).times();
    assertThat(report.mismatches()).isOne();
    assertThat(report.complete()).isFalse();
    assertThat(report.warnings())
        .singleElement()
        .asString()
        .contains("lacks " + (2 * FLOOD - kept) + " ");
    assertThat(budget.taken()).isZero();
  }

  @Test
  void withRoomForAllNothingIsMissing() throws Exception {
    queue.reroute(LABEL, "kernel", "stock", "why");
    queue.markGap();

    assertThat(drainIntoAReport().complete()).isTrue();
  }

  private void flood() {
    for (int i = 0; i < FLOOD; i++) {
      queue.reroute(LABEL, "kernel", "stock", "why");
    }
  }

  private Report drainIntoAReport() throws Exception {
    OwnRecording recording = OwnRecording.open("", () -> LocalFile.create(folder, 1 << 20), 0);
    while (queue.poll(0) instanceof Waiting waiting) {
      recording.add(waiting);
    }
    recording.save();
    return Report.read(List.of(folder));
  }
}
