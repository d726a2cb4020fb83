package dev.bellows.jfr.internal.report;

import static dev.bellows.jfr.internal.report.MadeUpEvents.savings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.jfr.internal.BellowsEvent;
import dev.bellows.jfr.internal.SavingsEvent;
import dev.bellows.jfr.internal.StatusEvent;
import dev.bellows.jfr.internal.files.ChunkWriter;
import dev.bellows.jfr.internal.files.ChunkWriter.Timed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files of the {@link ChunkWriter}'s, as the JDK's parser and the report read them. */
class OwnFilesTest {
  private static final Instant NOON = Instant.parse("2024-03-04T12:00:00.123456789Z");

  private static ChunkWriter writer;

  @TempDir Path folder;

  @BeforeAll
  static void prepare() throws IOException {
    writer = new ChunkWriter();
  }

  @Test
  void joinedChunksKeepTheirOwnTextsNumbersAndTimes() throws IOException {
    List<String> patterns = List.of("a+", "", "größe 😀", "x".repeat(40_000));
    Path file = folder.resolve("joined.jfr");
    for (int i = 0; i < patterns.size(); i++) {
      append(file, i, NOON.minusSeconds(i), savings(patterns.get(i), i, -8));
    }

    List<RecordedEvent> events = RecordingFile.readAllEvents(file);

    assertThat(events).extracting(event -> event.getString("pattern")).isEqualTo(patterns);
    RecordedEvent last = events.get(3);
    assertThat(last.getEndTime()).isEqualTo(NOON.minusSeconds(3));
    assertThat(last.getLong("bytesSaved")).isEqualTo(-24);
    assertThat(last.getLong("nanosSaved")).isEqualTo(SavingsEvent.UNKNOWN);
  }

  @Test
  void chunksOfTwoJvmsFromOneInstantBothCountAndACopyDoesNot() throws Exception {
    append(folder.resolve("a.jfr"), 1, NOON, savings("a+", 1, 8));
    append(folder.resolve("b.jfr"), 2, NOON, savings("a+", 10, 8));
    Files.copy(folder.resolve("b.jfr"), folder.resolve("c.jfr"));

    Report report = Report.read(List.of(folder));

    assertThat(report.total().kernelRows()).isEqualTo(11);
    assertThat(report.recordings()).isEqualTo(2);
  }

  @Test
  void aFileIsIncompleteUntilItsJvmHasEnded() throws Exception {
    Path file = folder.resolve("a.jfr");
    append(file, 1, NOON, status(StatusEvent.STARTED, 0));
    assertThat(Report.read(List.of(file)).warnings())
        .singleElement()
        .asString()
        .contains("a.jfr", "no end");

    append(file, 1, NOON.plusSeconds(1), status(StatusEvent.ENDED, 1));
    assertThat(Report.read(List.of(file)).complete()).isTrue();
  }

  @Test
  void aRecordingThatHasLostItsBeginningIsIncomplete() throws Exception {
    Path file = folder.resolve("rotated.jfr");
    SavingsEvent fourth = savings("a+", 1, 8);
    fourth.sequence = 4;
    append(file, 1, NOON, fourth);

    assertThat(Report.read(List.of(file)).warnings())
        .singleElement()
        .asString()
        .contains("rotated.jfr", "lacks 3 ");
  }

  private static StatusEvent status(String status, long sequence) {
    StatusEvent event = new StatusEvent();
    event.status = status;
    event.sequence = sequence;
    return event;
  }

  private static void append(Path file, long jvm, Instant time, BellowsEvent event)
      throws IOException {
    event.jvm = jvm;
    Files.write(
        file,
        writer.write(List.of(new Timed(event, time))),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }
}
