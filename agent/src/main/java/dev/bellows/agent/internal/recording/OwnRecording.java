package dev.bellows.agent.internal.recording;

import dev.bellows.agent.internal.log.SparkLog;
import dev.bellows.agent.internal.recording.EventQueue.Waiting;
import dev.bellows.jfr.internal.BellowsEvent;
import dev.bellows.jfr.internal.files.ChunkWriter;
import dev.bellows.jfr.internal.files.ChunkWriter.Timed;
import dev.bellows.jfr.internal.files.EventSums;
import dev.bellows.text.internal.Printable;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * The recording that the {@code record} setting asks for: it gathers events into chunks, and keeps
 * the file to its size. It belongs to the {@link Recorder}'s thread, and throws no failure to
 * write.
 */
final class OwnRecording {
  private static final int MAX_WARNING_COLUMNS = 600;

  private final String setting;
  private final RecordFile file;
  private final ChunkWriter chunks;
  private final EventSums sums;
  private final List<Timed> unsaved = new ArrayList<>();
  private long unsavedBytes;
  private boolean holdsBack;
  private final AtomicBoolean hasWarned = new AtomicBoolean();
  private boolean closed;

  private OwnRecording(String setting, RecordFile file, ChunkWriter chunks, long bytesForSums) {
    this.setting = setting;
    this.file = file;
    this.chunks = chunks;
    sums = new EventSums(bytesForSums);
    holdsBack = file.needsTheJobsJars();
  }

  /** Creates the file, or warns and returns null. */
  static @Nullable OwnRecording open(String setting, Callable<RecordFile> file, long bytesForSums) {
    try {
      // This takes a while, and an empty file is no recording, so it comes first.
      ChunkWriter chunks = new ChunkWriter();
      return new OwnRecording(setting, file.call(), chunks, bytesForSums);
    } catch (Exception | LinkageError e) {
      warn(setting, e);
      return null;
    }
  }

  static void warn(String setting, Object cause) {
    String warning = "Bellows cannot record to " + setting + ", and the job goes on: " + cause;
    SparkLog.warn(
        Printable.of(new Destination(setting).withoutSecrets(warning), MAX_WARNING_COLUMNS));
  }

  /** Any thread may call this. */
  void warnOnce(Object cause) {
    if (!hasWarned.getAndSet(true)) {
      warn(setting, cause);
    }
  }

  void add(Waiting event) {
    if (!closed) {
      unsaved.add(event.timed());
      unsavedBytes += event.bytes();
      // Hadoop looks for file systems once in a JVM. By the first event, the job's jars are there.
      holdsBack &= event.timed().event().sequence < BellowsEvent.FIRST_NUMBER;
    }
  }

  /** About how much memory the events hold that wait for {@link #save}. */
  long unsavedBytes() {
    return unsavedBytes;
  }

  void save() {
    if (unsaved.isEmpty() || holdsBack) {
      return;
    }
    byte[] chunk = chunks.write(unsaved);
    List<Timed> events = List.copyOf(unsaved);
    unsaved.clear();
    unsavedBytes = 0;
    events.forEach(timed -> sums.add(timed.event()));
    try {
      if (file.isFull()) {
        file.replace(chunks.write(sums.events(Instant.now())));
      } else {
        file.append(chunk);
      }
    } catch (IOException | RuntimeException | LinkageError | ServiceConfigurationError e) {
      warnOnce(e);
      if (!file.recovers()) {
        close();
      }
    }
  }

  void close() {
    closed = true;
    try {
      file.close();
    } catch (IOException e) {
      // The report reads a file that ends within a chunk, and says that it is cut off.
    }
  }
}
