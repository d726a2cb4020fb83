package dev.bellows.agent.internal.recording;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A recording on the JVM's own file system, which grows by whole chunks.
 *
 * <p>It never empties a file. One name may be given to a driver, its executors and their
 * replacements, and a JVM cannot tell their recordings from last week's.
 */
final class LocalFile implements RecordFile {
  static final long FULL_BYTES = 64 << 20;

  private final long fullBytes;
  private Path path;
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
    if (Files.isDirectory(path) || !path.toString().endsWith(EXTENSION)) {
      String host = Objects.requireNonNullElse(System.getenv("HOSTNAME"), "jvm");
      path = path.resolve("bellows-" + host.replaceAll("[^\\w.-]", "_") + EXTENSION);
      createFolderOf(path);
    } else {
      createFolderOf(path);
      FileChannel channel = claim(path);
      if (channel != null) {
        return new LocalFile(path, channel, fullBytes);
      }
    }
    Path own = createBeside(path);
    return new LocalFile(own, FileChannel.open(own, WRITE), fullBytes);
  }

  private static void createFolderOf(Path file) throws IOException {
    Path folder = Objects.requireNonNull(file.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
  }

  /** Opens and locks an empty file of this name. Returns null if a running JVM has the name. */
  private static @Nullable FileChannel claim(Path path) throws IOException {
    if (Files.isRegularFile(path)) {
      try (FileChannel earlier = FileChannel.open(path, WRITE)) {
        if (lock(earlier) && earlier.size() > 0) {
          moveAside(path.toRealPath());
        }
      } catch (NoSuchFileException movedByAnotherJvm) {
        // The lock below decides which of the two gets the name.
      }
    }
    FileChannel channel = FileChannel.open(path, CREATE, WRITE);
    if (lock(channel) && channel.size() == 0) {
      return channel;
    }
    channel.close();
    return null;
  }

  private static void moveAside(Path file) throws IOException {
    Path aside = createBeside(file);
    try {
      Files.move(file, aside, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Files.delete(aside);
      throw e;
    }
  }

  /** Creates an empty file whose name is that of the given one, with the process and the time. */
  private static Path createBeside(Path file) throws IOException {
    String stem = String.valueOf(file.getFileName()).replaceFirst("\\.jfr$", "");
    while (true) {
      try {
        return Files.createFile(
            file.resolveSibling(stem + "-" + RecordFile.processAndTime() + EXTENSION));
      } catch (FileAlreadyExistsException inThisMillisecond) {
        // JVMs in containers share process ids. The next millisecond gives another name.
      }
    }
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
    if (path.toFile().length() != length) {
      // A JVM that did not see the lock has moved this recording aside, and the name is now its.
      path = createBeside(path);
    }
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
