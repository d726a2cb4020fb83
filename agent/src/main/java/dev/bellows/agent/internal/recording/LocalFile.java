package dev.bellows.agent.internal.recording;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/** A recording on the JVM's own file system, which grows by whole chunks. */
final class LocalFile implements RecordFile {
  static final long FULL_BYTES = 64 << 20;

  private final Path path;
  private final long fullBytes;
  private FileChannel channel;
  private long length;

  private LocalFile(Path path, FileChannel channel, long fullBytes) {
    this.path = path;
    this.channel = channel;
    this.fullBytes = fullBytes;
  }

  /** Creates the file that a path names, or a new one in the folder that it names. */
  static LocalFile create(Path named, long fullBytes) throws IOException {
    Path path = named.toAbsolutePath();
    String name = String.valueOf(path.getFileName());
    String jvm = "-" + RecordFile.processAndTime() + EXTENSION;
    if (Files.isDirectory(path) || !name.endsWith(EXTENSION)) {
      String host = Objects.requireNonNullElse(System.getenv("HOSTNAME"), "jvm");
      path = path.resolve("bellows-" + host.replaceAll("[^\\w.-]", "_") + jvm);
    }
    Path folder = Objects.requireNonNull(path.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    FileChannel channel = FileChannel.open(path, CREATE, WRITE);
    if (!lock(channel)) {
      // Executors on one host are given the same name.
      channel.close();
      path = path.resolveSibling(name.substring(0, name.length() - EXTENSION.length()) + jvm);
      channel = FileChannel.open(path, CREATE, WRITE);
    }
    return new LocalFile(path, channel.truncate(0), fullBytes);
  }

  @Override
  public boolean isFull() {
    return length >= fullBytes;
  }

  @Override
  public void append(byte[] chunk) throws IOException {
    write(channel, chunk, length);
    length += chunk.length;
  }

  @Override
  public void replace(byte[] chunk) throws IOException {
    Path file = path.toRealPath();
    Path next = file.resolveSibling(file.getFileName() + ".tmp");
    FileChannel opened = FileChannel.open(next, CREATE, WRITE, TRUNCATE_EXISTING);
    try {
      lock(opened);
      write(opened, chunk, 0);
      Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      opened.close();
      Files.deleteIfExists(next);
      throw e;
    }
    FileChannel replaced = channel;
    channel = opened;
    length = chunk.length;
    replaced.close();
  }

  @Override
  public boolean recovers() {
    return false;
  }

  @Override
  public boolean needsTheJobsJars() {
    return false;
  }

  /** Drops the part of a chunk that a failed write has left. */
  @Override
  public void close() throws IOException {
    try (FileChannel open = channel) {
      open.truncate(length);
    }
  }

  private static void write(FileChannel file, byte[] bytes, long position) throws IOException {
    for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
      file.write(rest, position + rest.position());
    }
  }

  /** Returns false if another JVM holds the file. */
  private static boolean lock(FileChannel channel) {
    try {
      return channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
    } catch (IOException fileSystemHasNoLocks) {
      return true;
    }
  }
}
