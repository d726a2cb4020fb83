package dev.bellows.jfr.internal.files;

import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One self-contained part of a recording: a header, then events that each start with their size.
 *
 * <p>The header points at the last metadata event and the last checkpoint. The JDK's parser rejects
 * a chunk that lacks those, and waits for ever on one whose writer was killed. Both kinds become
 * readable once the header describes just the events that are there.
 *
 * @param length how many of the chunk's bytes the file holds
 * @param whole whether the chunk was finished and is all there
 */
record Chunk(Path file, long start, long length, Id id, boolean whole) {
  /**
   * Identifies a chunk, so that its copies are read once. A JVM writes the same chunk to each of
   * its recordings.
   *
   * @param content a hash of the first bytes for a chunk from {@link ChunkWriter}, and otherwise 0.
   *     Both start times of such a chunk are the time of day, so two JVMs could have the same ones.
   */
  record Id(long startNanos, long startTicks, int content) {}

  static final int HEADER_SIZE = 68;
  static final int SIZE_AT = 8;
  static final int CHECKPOINT_AT = 16;
  static final int METADATA_AT = 24;
  static final int START_NANOS_AT = 32;
  static final int DURATION_AT = 40;
  static final int START_TICKS_AT = 48;
  static final int LONGEST_VARINT = 9;

  private static final int HASHED_BYTES = 1024;
  private static final int MAGIC = 0x464C5200;
  private static final int STATE_AT = 64;
  private static final byte FINISHED = 0;
  private static final long METADATA = 0;
  private static final long CHECKPOINT = 1;

  static boolean startsRecording(ByteBuffer head) {
    return head.remaining() >= Integer.BYTES && head.getInt(0) == MAGIC;
  }

  /** The file's chunks, up to the first place where none starts. */
  static List<Chunk> list(Path file) throws IOException {
    List<Chunk> chunks = new ArrayList<>();
    try (FileChannel channel = FileChannel.open(file)) {
      long start = 0;
      ByteBuffer header = read(channel, start, HEADER_SIZE);
      while (header.remaining() == HEADER_SIZE && startsRecording(header)) {
        long size = header.getLong(SIZE_AT);
        long rest = channel.size() - start;
        boolean fits = size > HEADER_SIZE && size <= rest;
        long nanos = header.getLong(START_NANOS_AT);
        long ticks = header.getLong(START_TICKS_AT);
        int content = nanos == ticks ? read(channel, start, HASHED_BYTES).hashCode() : 0;
        Id id = new Id(nanos, ticks, content);
        boolean whole = fits && header.get(STATE_AT) == FINISHED;
        Chunk chunk = new Chunk(file, start, fits ? size : rest, id, whole);
        chunks.add(chunk);
        start = chunk.end();
        header = read(channel, start, HEADER_SIZE);
      }
    }
    return chunks;
  }

  long end() {
    return start + length;
  }

  /** Writes the chunk as a finished recording. Returns false if too little of it is left. */
  boolean copyTo(Path target) throws IOException {
    try (FileChannel in = FileChannel.open(file);
        FileChannel out = FileChannel.open(target, WRITE, TRUNCATE_EXISTING)) {
      ByteBuffer header = read(in, start, HEADER_SIZE);
      if (!whole && !mend(header, in)) {
        return false;
      }
      long size = header.getLong(SIZE_AT);
      out.write(header);
      for (long done = HEADER_SIZE; done < size; ) {
        long moved = in.transferTo(start + done, size - done, out);
        if (moved == 0) {
          return false;
        }
        done += moved;
      }
      return true;
    }
  }

  /** Makes the header describe the events that are whole. False if the parser would reject them. */
  private boolean mend(ByteBuffer header, FileChannel in) throws IOException {
    long end = HEADER_SIZE;
    long metadata = 0;
    long checkpoint = 0;
    while (end < length) {
      ByteBuffer event = read(in, start + end, 2 * LONGEST_VARINT);
      long size = varint(event);
      long type = varint(event);
      if (size <= 0 || type < 0 || size > length - end) {
        break;
      }
      metadata = type == METADATA ? end : metadata;
      checkpoint = type == CHECKPOINT ? end : checkpoint;
      end += size;
    }
    header.putLong(SIZE_AT, end).putLong(METADATA_AT, metadata).putLong(CHECKPOINT_AT, checkpoint);
    header.put(STATE_AT, FINISHED);
    return metadata > 0 && checkpoint > 0;
  }

  /** Reads a number stored seven bits to a byte, lowest first. Returns -1 if the bytes run out. */
  private static long varint(ByteBuffer bytes) {
    long value = 0;
    for (int i = 0; i < LONGEST_VARINT && bytes.hasRemaining(); i++) {
      byte next = bytes.get();
      value |= (next & 0x7FL) << (7 * i);
      if (next >= 0) {
        return value;
      }
    }
    return -1;
  }

  private static ByteBuffer read(FileChannel channel, long position, int limit) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(limit);
    int count = 0;
    while (count >= 0 && bytes.hasRemaining()) {
      count = channel.read(bytes, position + bytes.position());
    }
    return bytes.flip();
  }
}
