package dev.bellows.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.jfr.internal.BellowsEvent;
import dev.bellows.jfr.internal.StatusEvent;
import dev.bellows.jfr.internal.files.ChunkWriter;
import dev.bellows.jfr.internal.files.ChunkWriter.Timed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jdk.jfr.AnnotationElement;
import jdk.jfr.DataAmount;
import jdk.jfr.EventType;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Timespan;
import jdk.jfr.ValueDescriptor;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each event type that a released recording declares keeps its fields, their types and units. */
class ReleasedEventsTest {
  /** JFR adds these to every event that it records itself. */
  private static final Set<String> FIELDS_OF_THE_RECORDER = Set.of("eventThread", "stackTrace");

  private static final Set<String> UNITS =
      Set.of(DataAmount.class.getName(), Timespan.class.getName());

  private static List<String> released;

  @BeforeAll
  static void readReleasedTypes() throws IOException {
    released = fields(typesIn(Released.FOLDER.resolve("version-1.jfr")));
    assertThat(released)
        .contains(
            "dev.bellows.Savings.bytesSaved long [BYTES]",
            "dev.bellows.Mismatch.pattern java.lang.String []");
  }

  @Test
  void inARecordingOfTheJvm() {
    BellowsEvent.TYPES.forEach(FlightRecorder::register);

    assertThat(fields(FlightRecorder.getFlightRecorder().getEventTypes())).containsAll(released);
  }

  @Test
  void inTheAgentsOwnFile(@TempDir Path folder) throws IOException {
    byte[] chunk = new ChunkWriter().write(List.of(new Timed(new StatusEvent(), Instant.now())));

    assertThat(fields(typesIn(Files.write(folder.resolve("own.jfr"), chunk))))
        .containsAll(released);
  }

  private static List<EventType> typesIn(Path recording) throws IOException {
    try (RecordingFile file = new RecordingFile(recording)) {
      return file.readEventTypes();
    }
  }

  private static List<String> fields(List<EventType> types) {
    List<String> fields = new ArrayList<>();
    for (EventType type : types) {
      for (ValueDescriptor field : type.getFields()) {
        if (type.getName().startsWith("dev.bellows.")
            && !FIELDS_OF_THE_RECORDER.contains(field.getName())) {
          fields.add(
              "%s.%s %s %s"
                  .formatted(type.getName(), field.getName(), field.getTypeName(), units(field)));
        }
      }
    }
    return fields;
  }

  private static List<Object> units(ValueDescriptor field) {
    return field.getAnnotationElements().stream()
        .filter(annotation -> UNITS.contains(annotation.getTypeName()))
        .map(AnnotationElement::getValues)
        .flatMap(List::stream)
        .toList();
  }
}
