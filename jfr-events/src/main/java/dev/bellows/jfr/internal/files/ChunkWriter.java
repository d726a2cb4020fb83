package dev.bellows.jfr.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.jfr.internal.BellowsEvent;
import dev.bellows.jfr.internal.files.EmptyChunk.EventType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.LongSummaryStatistics;

/**
 * Writes events as chunks of a JFR file, without the JVM's recorder. The recorder has one buffer
 * for all recordings, so each would get the others' events, and it ends the JVM if its disk fills.
 *
 * <p>Each chunk is the {@link EmptyChunk} with events put in after its header. Mission Control's
 * writer is not given the events, because on a busy machine it takes half a second to close a
 * chunk. That would lose events in a burst, and the last counts of an executor that is stopped.
 *
 * <p>The JDK's parser carries types, pooled strings and its clock over from one chunk to the next,
 * also where files were joined. So all chunks declare the same types, pool no string, and count
 * their ticks from the epoch.
 */
public final class ChunkWriter {
  /** An event, and when it happened. */
  public record Timed(BellowsEvent event, Instant time) {}

  private static final int UTF_8_STRING = 3;

  /** An event's size includes the size field, so that is padded to a fixed length. */
  private static final int SIZE_BYTES = 4;

  private final EmptyChunk empty;

  public ChunkWriter() throws IOException {
    empty = new EmptyChunk();
  }

  /** The chunk's bytes, for at least one event. */
  public byte[] write(List<Timed> events) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    for (Timed event : events) {
      byte[] values = encode(event);
      writeVarint(body, SIZE_BYTES + values.length, SIZE_BYTES);
      body.writeBytes(values);
    }
    byte[] frame = empty.bytes();
    ByteBuffer chunk =
        ByteBuffer.allocate(frame.length + body.size())
            .put(frame, 0, Chunk.HEADER_SIZE)
            .put(body.toByteArray())
            .put(frame, Chunk.HEADER_SIZE, frame.length - Chunk.HEADER_SIZE);
    for (int position : List.of(Chunk.SIZE_AT, Chunk.CHECKPOINT_AT, Chunk.METADATA_AT)) {
      chunk.putLong(position, chunk.getLong(position) + body.size());
    }
    LongSummaryStatistics times = events.stream().mapToLong(ChunkWriter::ticks).summaryStatistics();
    return chunk
        .putLong(Chunk.START_NANOS_AT, times.getMin())
        .putLong(Chunk.START_TICKS_AT, times.getMin())
        .putLong(Chunk.DURATION_AT, times.getMax() - times.getMin() + 1)
        .array();
  }

  private static long ticks(Timed event) {
    return ChronoUnit.NANOS.between(Instant.EPOCH, event.time());
  }

  private byte[] encode(Timed timed) {
    EventType type = empty.typeOf(timed.event());
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    writeValue(out, type.id());
    writeValue(out, ticks(timed));
    writeValue(out, 0);
    try {
      for (Field field : type.fields()) {
        writeValue(out, field.get(timed.event()));
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError(e.getMessage(), e);
    }
    return out.toByteArray();
  }

  /** The events' fields are strings, ints and longs. */
  private static void writeValue(ByteArrayOutputStream out, Object value) {
    if (value instanceof String text) {
      byte[] bytes = text.getBytes(UTF_8);
      out.write(UTF_8_STRING);
      writeVarint(out, bytes.length, 1);
      out.writeBytes(bytes);
    } else {
      writeVarint(
          out, value instanceof Integer small ? Integer.toUnsignedLong(small) : (Long) value, 1);
    }
  }

  /**
   * Writes seven bits to a byte, lowest first, with the top bit set where more bytes follow. A
   * ninth byte holds eight bits.
   */
  private static void writeVarint(ByteArrayOutputStream out, long value, int leastBytes) {
    long rest = value;
    for (int bytes = 1;
        bytes < Chunk.LONGEST_VARINT && (rest >>> 7 != 0 || bytes < leastBytes);
        bytes++) {
      out.write((int) rest | 0x80);
      rest >>>= 7;
    }
    out.write((int) rest);
  }
}
