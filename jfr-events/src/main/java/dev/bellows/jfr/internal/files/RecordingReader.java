package dev.bellows.jfr.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** Reads the recordings under some paths. Each event is read once, however many files hold it. */
public final class RecordingReader {
  private final Map<Chunk.Id, Chunk> chunks = new LinkedHashMap<>();
  private final Map<Long, EventNumbers> jvms = new LinkedHashMap<>();
  private final Set<Path> readInPart = new HashSet<>();
  private final List<String> skipped = new ArrayList<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  private RecordingReader() {}

  /**
   * Finds the recordings in files and folders.
   *
   * @throws BadRecordingException if a path does not exist, or no file at all is a recording
   */
  public static RecordingReader find(List<Path> paths) throws BadRecordingException {
    Set<Path> files = new LinkedHashSet<>();
    for (Path path : paths) {
      files.addAll(RecordingPaths.expand(path));
    }
    RecordingReader reader = new RecordingReader();
    files.forEach(reader::index);
    if (reader.chunks.isEmpty()) {
      throw new BadRecordingException(String.join("; ", reader.skipped));
    }
    return reader;
  }

  /**
   * Passes on every event that can be read, in no particular order.
   *
   * @return false if sums came after events that they stand for. A second reading leaves those out.
   */
  public boolean read(Consumer<RecordedEvent> consumer) throws IOException {
    jvms.replaceAll((jvm, numbers) -> numbers.afresh());
    Path scratch = Files.createTempFile("bellows", ".jfr");
    try {
      for (Chunk chunk : chunks.values()) {
        Consumer<RecordedEvent> once =
            event -> {
              if (isNew(event, chunk.file())) {
                consumer.accept(event);
              }
            };
        if (chunk.copyTo(scratch) && !parse(scratch, once) && chunk.whole()) {
          warn(chunk.file(), "damaged; some of its events are missing");
        }
      }
      return jvms.values().stream().noneMatch(EventNumbers::countedTwice);
    } finally {
      Files.deleteIfExists(scratch);
    }
  }

  /** How many files contribute. A copy of another does not. */
  public int files() {
    return (int) chunks.values().stream().map(Chunk::file).distinct().count();
  }

  /** A line for each file that is no recording. */
  public List<String> skipped() {
    return List.copyOf(skipped);
  }

  /** A line for each file that lacks some events. */
  public List<String> warnings() {
    Stream<String> ofJvms =
        jvms.values().stream()
            .filter(jvm -> !readInPart.contains(jvm.file()))
            .flatMap(jvm -> jvm.warnings().stream());
    return Stream.concat(warnings.stream(), ofJvms).distinct().toList();
  }

  /** Whether a JVM had begun its own file and not ended it, so that more events may come. */
  public boolean isUnfinished() {
    return jvms.values().stream().anyMatch(EventNumbers::isUnfinished);
  }

  private void index(Path file) {
    try {
      RecordingPaths.check(file);
      List<Chunk> found = Chunk.list(file);
      if (found.isEmpty()) {
        throw new BadRecordingException(file, "cut off before its first event");
      }
      if (!found.stream().allMatch(Chunk::whole)
          || found.get(found.size() - 1).end() < Files.size(file)) {
        warn(file, "cut off; the events up to the cut are counted");
      }
      found.forEach(chunk -> chunks.merge(chunk.id(), chunk, RecordingReader::longer));
    } catch (BadRecordingException e) {
      skipped.add(e.getMessage());
    } catch (IOException e) {
      skipped.add(RecordingPaths.unreadable(file, e).getMessage());
    }
  }

  private void warn(Path file, String cause) {
    readInPart.add(file);
    warnings.add(file + ": " + cause);
  }

  /**
   * False for an event that was read before. The agent's own file and a profiler's recording hold
   * the same events in different chunks, so comparing chunks does not find these copies.
   */
  private boolean isNew(RecordedEvent event, Path file) {
    boolean numbered =
        event.getEventType().getName().startsWith("dev.bellows.")
            && event.hasField("jvm")
            && event.getLong("jvm") != 0;
    return !numbered
        || jvms.computeIfAbsent(event.getLong("jvm"), jvm -> new EventNumbers(file)).add(event);
  }

  private static Chunk longer(Chunk one, Chunk other) {
    return other.length() > one.length() ? other : one;
  }

  /** Returns whether the end was reached. The JDK's parser fails in many ways on damaged bytes. */
  private static boolean parse(Path file, Consumer<RecordedEvent> consumer) {
    try (RecordingFile recording = new RecordingFile(file)) {
      while (recording.hasMoreEvents()) {
        consumer.accept(recording.readEvent());
      }
      return true;
    } catch (IOException | RuntimeException | InternalError | StackOverflowError e) {
      return false;
    }
  }
}
