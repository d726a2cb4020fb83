package dev.bellows.jfr.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.FileVisitOption.FOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns the paths that a user names into recording files, and says why a path gives none. */
public final class RecordingPaths {
  /** A scheme has two letters or more, and a Windows drive has one. */
  private static final Pattern ADDRESS = Pattern.compile("[A-Za-z][\\w+.-]+:/");

  private static final String FETCH =
      "not a local path; fetch it first, with hadoop fs -get ADDRESS FOLDER or your store's own tool, and name that folder";

  private RecordingPaths() {}

  /** Such as {@code hdfs://host/folder}, also where a path has made one slash of the two. */
  public static boolean isAddress(String place) {
    return ADDRESS.matcher(place).lookingAt();
  }

  public static boolean isNamedLikeRecording(Path path) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(".jfr");
  }

  public static boolean isRecording(Path path) {
    try {
      check(path);
      return true;
    } catch (BadRecordingException | IOException e) {
      return false;
    }
  }

  /** The file itself, or the recordings at any depth of a folder. */
  static List<Path> expand(Path path) throws BadRecordingException {
    if (!Files.exists(path)) {
      throw new BadRecordingException(
          path, isAddress(path.toString()) ? FETCH : "no such file or folder");
    }
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    RecordingVisitor visitor = new RecordingVisitor();
    try {
      Files.walkFileTree(path, Set.of(FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    } catch (IOException e) {
      throw unreadable(path, e);
    }
    if (visitor.found.isEmpty()) {
      throw new BadRecordingException(path, "the folder holds no .jfr file");
    }
    return visitor.found.stream().sorted().toList();
  }

  /** Throws unless the file starts as a recording does. */
  static void check(Path file) throws BadRecordingException, IOException {
    if (!Files.isRegularFile(file)) {
      throw new BadRecordingException(file, "not a regular file");
    }
    byte[] head;
    try (InputStream in = Files.newInputStream(file)) {
      head = in.readNBytes(Integer.BYTES);
    }
    if (head.length == 0) {
      throw new BadRecordingException(
          file, "the file is empty; JFR fills it when the recording stops");
    }
    String text = new String(head, ISO_8859_1);
    if (text.startsWith("\u001f\u008b") || text.startsWith("PK\u0003\u0004")) {
      throw new BadRecordingException(file, "a compressed archive; unpack it first");
    }
    if (!Chunk.startsRecording(ByteBuffer.wrap(head))) {
      throw new BadRecordingException(file, "not a flight recording (.jfr)");
    }
  }

  static BadRecordingException unreadable(Path path, IOException cause) {
    return cause instanceof AccessDeniedException denied
        ? new BadRecordingException(denied.getFile() + ": permission denied")
        : new BadRecordingException(path, "cannot be read: " + cause.getMessage());
  }

  private static final class RecordingVisitor extends SimpleFileVisitor<Path> {
    final List<Path> found = new ArrayList<>();

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      // Archives made on macOS hold a "._" file of attributes next to each real one.
      if (isNamedLikeRecording(file) && !file.getFileName().toString().startsWith("._")) {
        found.add(file);
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException cause) throws IOException {
      if (cause instanceof FileSystemLoopException) {
        return FileVisitResult.CONTINUE;
      }
      throw cause;
    }
  }
}
