package dev.bellows.it.visibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.openjdk.jmc.common.unit.UnitLookup.MEMORY;
import static org.openjdk.jmc.common.unit.UnitLookup.RAW_NUMBER;
import static org.openjdk.jmc.common.unit.UnitLookup.TIMESPAN;

import dev.bellows.it.Sparks;
import dev.bellows.jfr.internal.MismatchEvent;
import dev.bellows.jfr.internal.RerouteEvent;
import dev.bellows.jfr.internal.files.ChunkWriter;
import dev.bellows.jfr.internal.files.ChunkWriter.Timed;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmc.common.item.Attribute;
import org.openjdk.jmc.common.item.IItem;
import org.openjdk.jmc.common.item.IMemberAccessor;
import org.openjdk.jmc.common.item.IType;
import org.openjdk.jmc.common.unit.IQuantity;
import org.openjdk.jmc.common.unit.UnitLookup;
import org.openjdk.jmc.flightrecorder.JfrAttributes;
import org.openjdk.jmc.flightrecorder.internal.EventArray;
import org.openjdk.jmc.flightrecorder.internal.FlightRecordingLoader;

/**
 * Reads JFR's and the agent's own recording of a real job with the parser that Mission Control
 * itself uses.
 */
@ParameterizedClass
@ValueSource(strings = {"bellows.jfr", ShowcaseJob.OWN_FILE})
class MissionControlIT {
  private final Path job;

  MissionControlIT(String file) {
    job = ShowcaseJob.on(Sparks.newest()).folder().resolve(file);
  }

  @Test
  void savingsHaveLabelsAndUnits() throws Exception {
    assertThat(fields(job, "Savings"))
        .containsEntry("Kernel Rows", RAW_NUMBER)
        .containsEntry("Memo Rows", RAW_NUMBER)
        .containsEntry("Stock Rows", RAW_NUMBER)
        .containsEntry("Allocation Saved", MEMORY)
        .containsEntry("Allocation Saved per Row", MEMORY)
        .containsEntry("Time Saved", TIMESPAN)
        .containsKeys("Function", "Pattern", "Expression");
  }

  @Test
  void itsSumsAreTheRowsOfTheJob() throws Exception {
    assertThat(sum("kernelRows") + sum("memoRows") + sum("stockRows")).isEqualTo(ShowcaseJob.ROWS);
    assertThat(sum("kernelRows")).isPositive();
  }

  @Test
  void eachChunkKeepsItsOwnTextsAndTimes() throws Exception {
    EventArray statuses = eventsOf(job.resolveSibling(ShowcaseJob.OWN_FILE), "dev.bellows.Status");
    IType<IItem> type = statuses.getType();
    IMemberAccessor<String, IItem> status =
        type.getAccessor(Attribute.attr("status", "status", UnitLookup.PLAIN_TEXT).getKey());
    IQuantity end = JfrAttributes.END_TIME.getAccessor(type).getMember(statuses.getEvents()[1]);

    assertThat(statuses.getEvents())
        .extracting(status::getMember)
        .containsExactly("started", "ended");
    assertThat(end.longValueIn(UnitLookup.EPOCH_MS))
        .isCloseTo(Files.getLastModifiedTime(job).toMillis(), within(10_000L));
  }

  @Test
  void verdictsHaveLabels() throws Exception {
    assertThat(fields(job, "Verdict")).containsKeys("Support Level", "Reason", "Engine");
  }

  @Test
  void soHaveTheEventsThatAHealthyJobLacks(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("trouble.jfr");
    Instant now = Instant.now();
    Files.write(
        file,
        new ChunkWriter()
            .write(
                List.of(new Timed(new RerouteEvent(), now), new Timed(new MismatchEvent(), now))));

    assertThat(fields(file, "Reroute")).containsKeys("From", "To", "Reason");
    assertThat(fields(file, "Mismatch")).containsEntry("Row Length", MEMORY);
  }

  /** The kind of quantity under each label, once the type's own label and category are checked. */
  private static Map<String, Object> fields(Path recording, String name) throws Exception {
    EventArray events = eventsOf(recording, "dev.bellows." + name);
    IType<IItem> type = events.getType();
    assertThat(type.getName()).isEqualTo("Bellows " + name);
    assertThat(type.getDescription()).isNotBlank();
    assertThat(events.getTypeCategory()).containsExactly("Bellows");
    return type.getAccessorKeys().entrySet().stream()
        .collect(
            Collectors.toMap(
                field -> field.getValue().getName(),
                field -> field.getKey().getContentType(),
                (first, second) -> first));
  }

  private static EventArray eventsOf(Path recording, String id) throws Exception {
    try (InputStream in = Files.newInputStream(recording)) {
      return Arrays.stream(FlightRecordingLoader.loadStream(in, false, false).getArrays())
          .filter(events -> events.getType().getIdentifier().equals(id))
          .findFirst()
          .orElseThrow();
    }
  }

  private long sum(String field) throws Exception {
    EventArray savings = eventsOf(job, "dev.bellows.Savings");
    IMemberAccessor<Number, IItem> count =
        savings.getType().getAccessor(Attribute.attr(field, field, RAW_NUMBER).getKey());
    return Arrays.stream(savings.getEvents())
        .map(count::getMember)
        .mapToLong(Number::longValue)
        .sum();
  }
}
