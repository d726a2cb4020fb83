package dev.bellows.jfr.internal.report;

import dev.bellows.jfr.internal.BellowsEvent;
import dev.bellows.jfr.internal.SavingsEvent;
import dev.bellows.jfr.internal.VerdictEvent;
import java.io.IOException;
import java.nio.file.Path;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;

/** Writes real recordings of made-up events. */
final class MadeUpEvents {
  private MadeUpEvents() {}

  static Path record(Path file, Runnable events) throws IOException {
    BellowsEvent.TYPES.forEach(FlightRecorder::register);

    try (Recording recording = new Recording()) {
      recording.start();
      events.run();
      recording.stop();
      recording.dump(file);
    }
    return file;
  }

  /** Starting any recording ends the chunk that the others are writing. */
  static void endChunk() {
    try (Recording other = new Recording()) {
      other.start();
    }
  }

  static SavingsEvent savings(String pattern, long kernelRows, long bytesPerRow) {
    SavingsEvent event = new SavingsEvent();
    event.function = "rlike";
    event.pattern = pattern;
    event.expression = "message RLIKE " + pattern;
    event.kernelRows = kernelRows;
    event.bytesSavedPerRow = bytesPerRow;
    event.bytesSaved = bytesPerRow == SavingsEvent.UNKNOWN ? bytesPerRow : bytesPerRow * kernelRows;
    event.nanosSavedPerRow = SavingsEvent.UNKNOWN;
    event.nanosSaved = SavingsEvent.UNKNOWN;
    return event;
  }

  static void verdict(String pattern, String level, String code) {
    VerdictEvent event = new VerdictEvent();
    event.function = "rlike";
    event.pattern = pattern;
    event.supportLevel = level;
    event.reasonCode = code;
    event.commit();
  }
}
