package dev.bellows.cli.internal.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Ends a command with one line that names a file and what is wrong with it. */
public final class BadFileException extends Exception {
  private static final long serialVersionUID = 1;

  public BadFileException(Path file, String cause) {
    super(file + ": " + cause);
  }

  public BadFileException(Path file, IOException cause) {
    super(file + ": " + describe(cause), cause);
  }

  private static String describe(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    return String.valueOf(
        cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage());
  }
}
