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
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/**
 * The file that the job reads. It is a copy, so that a log that is still growing gives both runs
 * the same lines, and a short log is repeated, so that the rows outweigh Spark's work per query.
 */
record LogInput(Path file, long lines, String description) {
  private static final long MOST_BYTES = 400_000_000;
  private static final int HEAD_BYTES = 4096;
  private static final int LINES_THAT_SHOW_THE_STYLE = 1000;

  static LogInput madeUp(Path file, long wanted) throws IOException {
    long lines = write(Stream.generate(new MadeUpLog()).iterator(), file, UTF_8, wanted);
    return new LogInput(file, lines, Figures.count(lines, "line") + " of a made-up service log");
  }

  static LogInput copyOf(Path log, Path file, long wanted) throws IOException, BadFileException {
    long distinct = copy(log, file, wanted);
    long copies = Math.max(1, Math.min(wanted / distinct, MOST_BYTES / Files.size(file)));
    if (copies > 1) {
      byte[] once = Files.readAllBytes(file);
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, APPEND))) {
        for (long i = 1; i < copies; i++) {
          out.write(once);
        }
      }
    }
    String repeats = copies == 1 ? "" : ", repeated " + Figures.count(copies, "time");
    return new LogInput(
        file, distinct * copies, Figures.count(distinct, "line") + " of " + log + repeats);
  }

  TimeStyle timeStyle() throws IOException {
    try (Stream<String> all = Files.lines(file, ISO_8859_1)) {
      return TimeStyle.of(all.limit(LINES_THAT_SHOW_THE_STYLE).toList());
    }
  }

  /** Bytes pass through as they are, valid UTF-8 or not. Only UTF-16 and UTF-32 are recoded. */
  private static long copy(Path log, Path file, long wanted) throws BadFileException {
    if (Files.isDirectory(log) || !Files.isReadable(log)) {
      throw new BadFileException(log, Files.exists(log) ? "not a readable file" : "no such file");
    }
    try (InputStream raw = new BufferedInputStream(new FileInputStream(log.toFile()));
        InputStream in = isGzip(raw) ? new BufferedInputStream(new GZIPInputStream(raw)) : raw) {
      byte[] head = peek(in);
      Charset charset = TextFile.charsetOf(head);
      String start = new String(head, charset);
      if (start.contains("\0")) {
        throw new BadFileException(log, "not a text file");
      }
      in.skipNBytes(start.startsWith("\uFEFF") ? "\uFEFF".getBytes(charset).length : 0);
      boolean recode = !charset.equals(UTF_8);
      BufferedReader text =
          new BufferedReader(new InputStreamReader(in, recode ? charset : ISO_8859_1));
      Iterator<String> filled = text.lines().filter(line -> !line.isBlank()).iterator();
      long lines = write(filled, file, recode ? UTF_8 : ISO_8859_1, wanted);
      if (lines == 0) {
        throw new BadFileException(log, "the file is empty, or has blank lines only");
      }
      return lines;
    } catch (IOException e) {
      throw new BadFileException(log, e);
    } catch (UncheckedIOException e) {
      throw new BadFileException(log, "cannot be read to its end: " + e.getMessage());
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
