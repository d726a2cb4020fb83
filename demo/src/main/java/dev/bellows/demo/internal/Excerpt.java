package dev.bellows.demo.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;

import dev.bellows.cli.internal.io.BadFileException;
import dev.bellows.cli.internal.io.TextFile;
import dev.bellows.text.internal.Figures;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/**
 * The file that a job reads. It is a copy, so that a file that is still growing gives both runs the
 * same lines, and so that Spark takes no character of the user's path for a glob.
 *
 * @param lines how many it has, without the header
 * @param savedAs the charset that the byte order mark of the original names, or UTF-8
 */
record Excerpt(Path file, boolean header, long lines, Charset savedAs, String description) {
  private static final long MOST_BYTES = 400_000_000;
  private static final int HEAD_BYTES = 4096;

  static Excerpt madeUp(Path file, long wanted) throws IOException {
    long lines = write(Stream.generate(new MadeUpLog()).iterator(), file, UTF_8, wanted);
    return new Excerpt(
        file, false, lines, UTF_8, Figures.count(lines, "line") + " of a made-up service log");
  }

  /**
   * Copies the first lines that are neither blank nor {@code skipped}. Bytes pass through as they
   * are, valid UTF-8 or not. Only UTF-16 and UTF-32 are recoded.
   */
  static Excerpt of(Path source, Path file, long wanted, boolean header, Predicate<String> skipped)
      throws BadFileException {
    if (Files.isDirectory(source) || !Files.isReadable(source)) {
      throw new BadFileException(
          source, Files.exists(source) ? "not a readable file" : "no such file");
    }
    try (InputStream raw = new BufferedInputStream(new FileInputStream(source.toFile()));
        InputStream in = isGzip(raw) ? new BufferedInputStream(new GZIPInputStream(raw)) : raw) {
      byte[] head = peek(in);
      Charset charset = TextFile.charsetOf(head);
      String start = new String(head, charset);
      if (start.contains("\0")) {
        throw new BadFileException(source, "not a text file");
      }
      in.skipNBytes(start.startsWith("\uFEFF") ? "\uFEFF".getBytes(charset).length : 0);
      boolean recode = !charset.equals(UTF_8);
      BufferedReader text =
          new BufferedReader(new InputStreamReader(in, recode ? charset : ISO_8859_1));
      Iterator<String> kept = text.lines().filter(skipped.or(String::isBlank).negate()).iterator();
      int headers = header ? 1 : 0;
      long lines = write(kept, file, recode ? UTF_8 : ISO_8859_1, headers + wanted) - headers;
      if (lines + headers == 0) {
        throw new BadFileException(source, "the file is empty, or has blank lines only");
      }
      if (lines == 0) {
        throw new BadFileException(
            source, "the file has only a header; if that line is data, add --option header=false");
      }
      return new Excerpt(
          file, header, lines, charset, Figures.count(lines, "line") + " of " + source);
    } catch (IOException e) {
      throw new BadFileException(source, e);
    } catch (UncheckedIOException e) {
      throw new BadFileException(source, "cannot be read to its end: " + e.getMessage());
    }
  }

  /** Repeats a short file, but not its header, so that the rows outweigh Spark's work per query. */
  Excerpt repeatedTo(long wanted) throws IOException {
    long copies = Math.min(wanted / lines, MOST_BYTES / Files.size(file));
    if (copies <= 1) {
      return this;
    }
    byte[] once = Files.readAllBytes(file);
    int start = header ? head(1).get(0).length() + 1 : 0;
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, APPEND))) {
      for (long i = 1; i < copies; i++) {
        out.write(once, start, once.length - start);
      }
    }
    String repeats = ", repeated " + Figures.count(copies, "time");
    return new Excerpt(file, header, lines * copies, savedAs, description + repeats);
  }

  /** The first lines, with one character for each byte. */
  List<String> head(int count) throws IOException {
    try (Stream<String> all = Files.lines(file, ISO_8859_1)) {
      return all.limit(count).toList();
    }
  }

  private static boolean isGzip(InputStream in) throws IOException {
    return new String(peek(in), ISO_8859_1).startsWith("\u001f\u008b");
  }

  private static byte[] peek(InputStream in) throws IOException {
    in.mark(HEAD_BYTES);
    byte[] head = in.readNBytes(HEAD_BYTES);
    in.reset();
    return head;
  }

  private static long write(Iterator<String> lines, Path file, Charset charset, long wanted)
      throws IOException {
    long count = 0;
    try (Writer out = Files.newBufferedWriter(file, charset)) {
      for (long size = 0; count < wanted && size < MOST_BYTES && lines.hasNext(); count++) {
        String line = lines.next();
        out.append(line).append('\n');
        size += line.length() + 1;
      }
    }
    return count;
  }
}
