package dev.bellows.launcher.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** What a process left behind. */
public record Outcome(int exitCode, String stdout, String stderr, Path folder) {
  static final String RECORDING = "bellows.jfr";
  private static final int QUOTED_CHARS = 6000;

  /** Returns this outcome, or throws with the end of the output unless the exit code is 0. */
  public Outcome succeeded() {
    if (exitCode != 0) {
      throw new IllegalStateException(
          "Exit code %d; see %s%n%s%n%s".formatted(exitCode, folder, tail(stdout), tail(stderr)));
    }
    return this;
  }

  /** The rest of each line of stdout that starts with the prefix. */
  public List<String> lines(String prefix) {
    return stdout
        .lines()
        .filter(line -> line.startsWith(prefix))
        .map(line -> line.substring(prefix.length()))
        .toList();
  }

  /** The file that {@link SparkJvm#recording()} asks for. */
  public Path recording() {
    return folder.resolve(RECORDING);
  }

  /** The recorded events of one type, such as {@code Savings}. */
  public List<RecordedEvent> events(String type) {
    try {
      return RecordingFile.readAllEvents(recording()).stream()
          .filter(event -> event.getEventType().getName().equals("dev.bellows." + type))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String tail(String text) {
    return text.substring(Math.max(0, text.length() - QUOTED_CHARS));
  }
}
