package dev.bellows.cli.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/** Reads a text file, which is UTF-8 unless a byte order mark says otherwise. */
public final class TextFile {
  private static final int LIMIT_MB = 64;
  private static final String DOS_END_OF_FILE = "\u001A";

  /** A line that is not blank. Spaces around its text are kept, since they matter in a pattern. */
  public record Line(int number, String text) {}

  private TextFile() {}

  public static List<Line> lines(Path file) throws BadFileException {
    List<Line> lines = new ArrayList<>();
    int number = 0;
    for (String line : read(file).split("\r*\n|\r", -1)) {
      number++;
      // Any line may start with a byte order mark, since files can be joined with cat.
      String text = line.indexOf(ByteOrderMark.UTF_BOM) == 0 ? line.substring(1) : line;
      if (!text.isBlank() && !text.equals(DOS_END_OF_FILE)) {
        lines.add(new Line(number, text));
      }
    }
    if (lines.isEmpty()) {
      throw new BadFileException(file, "the file is empty, or has blank lines only");
    }
    return lines;
  }

  /** The charset that the byte order mark at the start of the bytes names, or UTF-8 without one. */
  public static Charset charsetOf(byte[] bytes) throws IOException {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(new ByteArrayInputStream(bytes))
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get()) {
      return Charsets.toCharset(in.getBOMCharsetName(), UTF_8);
    }
  }

  private static String read(Path file) throws BadFileException {
    if (Files.isDirectory(file)) {
      throw new BadFileException(file, "a folder, not a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(LIMIT_MB << 20);
      if (in.read() >= 0) {
        throw new BadFileException(file, "larger than " + LIMIT_MB + " MB");
      }
      return decode(file, bytes, charsetOf(bytes));
    } catch (IOException e) {
      throw new BadFileException(file, e);
    }
  }

  /** Never replaces a byte that is invalid, because that would change a pattern unnoticed. */
  private static String decode(Path file, byte[] bytes, Charset charset) throws BadFileException {
    CharBuffer chars = CharBuffer.allocate(bytes.length);
    boolean invalid = charset.newDecoder().decode(ByteBuffer.wrap(bytes), chars, true).isError();
    String text = chars.flip().toString();
    if (text.indexOf('\0') >= 0) {
      throw new BadFileException(
          file, "not a text file, or UTF-16 without a byte order mark; save it as UTF-8");
    }
    if (invalid) {
      long line = (text + "?").lines().count();
      throw new BadFileException(
          file, "line " + line + " is not valid " + charset + "; save the file as UTF-8");
    }
    return text;
  }
}
