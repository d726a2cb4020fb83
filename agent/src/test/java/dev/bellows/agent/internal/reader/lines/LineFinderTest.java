package dev.bellows.agent.internal.reader.lines;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.scan.AnyByte;
import dev.bellows.kernels.internal.scan.Scanner;
import dev.bellows.kernels.internal.scan.ScannerChoice;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.hadoop.mapreduce.lib.input.SplitLineReader;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With a finder, Hadoop's record reader gives the lines and positions that it gives alone. */
class LineFinderTest {
  private static final List<String> ENDS = List.of("\n", "\r", "\r\n", "\r\n", "|", "|", "|");
  private static final List<Integer> BUFFERS = List.of(1, 2, 4, 8, 13, 21, 32, 4096);
  private static final int ANY_LENGTH = Integer.MAX_VALUE;

  private final Random random = new Random(1);
  private final Configuration conf = new JobConf(false);
  @TempDir private Path directory;

  /** How often the finder has found a line's end itself. */
  private int found;

  private record Setup(Path file, String lineSep, int buffer, int longest) {}

  private record Line(long position, String bytes, float progress) {}

  @ParameterizedTest
  @NullSource
  @ValueSource(strings = {"|", "\r"})
  void atEveryBoundaryOfASplit(String lineSep) throws Exception {
    Path file = directory.resolve("lines.txt");
    for (int round = 0; round < 16; round++) {
      byte[] text = randomText(20 + random.nextInt(20), 6);
      Files.write(file, text);
      int longest = random.nextInt(3) == 0 ? 1 + random.nextInt(10) : ANY_LENGTH;
      Setup setup = new Setup(file, lineSep, BUFFERS.get(round % BUFFERS.size()), longest);
      for (int boundary = 0; boundary <= text.length; boundary++) {
        compare(setup, random.nextBoolean() ? 0 : random.nextInt(boundary + 1), boundary);
        compare(setup, boundary, text.length);
      }
    }

    assertThat(found).isGreaterThan(100);
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(strings = "|")
  void inTheSplitsOfABzip2File(String lineSep) throws Exception {
    Path file = directory.resolve("lines.bz2");
    // Each stream ends a block, so there are many, and some part a CR from its LF.
    try (OutputStream out = Files.newOutputStream(file)) {
      for (int block = 0; block < 12; block++) {
        BZip2CompressorOutputStream stream = new BZip2CompressorOutputStream(out, 1);
        stream.write(block % 2 == 0 ? 'x' : '\n');
        stream.write(randomText(60, 12));
        stream.write("\r\n|x".charAt(block % 3 == 0 ? 0 : random.nextInt(4)));
        stream.finish();
      }
    }
    int size = (int) Files.size(file);
    for (int boundary = 0; boundary < size; boundary += 1 + random.nextInt(25)) {
      int buffer = BUFFERS.get(random.nextInt(BUFFERS.size()));
      Setup setup = new Setup(file, lineSep, buffer, boundary % 5 == 0 ? 6 : ANY_LENGTH);
      compare(setup, 0, boundary);
      compare(setup, boundary, size);
    }

    assertThat(found).isGreaterThan(100);
  }

  @Test
  void inAGzipFile() throws Exception {
    Path file = directory.resolve("lines.gz");
    for (int buffer : BUFFERS) {
      try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
        out.write(randomText(10_000, 150));
      }
      compare(new Setup(file, null, buffer, ANY_LENGTH), 0, Files.size(file));
      compare(new Setup(file, "|", buffer, 200), 0, Files.size(file));
    }

    assertThat(found).isGreaterThan(100);
  }

  /** Some texts start with a byte order mark, and some lack the last line's end. */
  private byte[] randomText(int length, int longestLine) {
    StringBuilder text = new StringBuilder(random.nextInt(3) == 0 ? "\uFEFF" : "");
    while (text.length() < length) {
      for (int left = random.nextInt(4) == 0 ? 0 : random.nextInt(longestLine); left > 0; left--) {
        text.append("abcdefg,\0ō".charAt(random.nextInt(10)));
      }
      text.append(ENDS.get(random.nextInt(ENDS.size())));
    }
    return text.append(random.nextBoolean() ? "" : "open").toString().getBytes(UTF_8);
  }

  private void compare(Setup setup, long start, long end) throws Exception {
    try (LineRecordReader alone = open(setup, start, end);
        LineRecordReader helped = open(setup, start, end)) {
      Field in = PrivateMembers.field(helped, "in");
      in.set(
          helped,
          new LineFinder(
              (SplitLineReader) in.get(helped), counting(setup.lineSep()), random.nextInt(4)));
      assertThat(linesOf(helped))
          .as("%s from %d to %d", setup, start, end)
          .isEqualTo(linesOf(alone));
    }
  }

  private LineRecordReader open(Setup setup, long start, long end) throws IOException {
    conf.setInt("io.file.buffer.size", setup.buffer());
    conf.setInt(LineRecordReader.MAX_LINE_LENGTH, setup.longest());
    LineRecordReader reader =
        new LineRecordReader(setup.lineSep() == null ? null : setup.lineSep().getBytes(UTF_8));
    reader.initialize(
        new FileSplit(
            new org.apache.hadoop.fs.Path(setup.file().toUri()), start, end - start, null),
        new TaskAttemptContextImpl(conf, new TaskAttemptID()));
    return reader;
  }

  private ScannerChoice counting(String lineSep) {
    byte end = lineSep == null ? 0 : (byte) lineSep.charAt(0);
    AnyByte needle = lineSep == null ? LineEnds.CR_AND_LF : new AnyByte(end, end, end);
    ScannerChoice ends = new ScannerChoice(needle, Simd.WORDS);
    return new ScannerChoice(
        new Scanner() {
          @Override
          public int find(byte[] bytes, int from, int to) {
            int at = ends.find(bytes, from, to);
            found += at == NONE ? 0 : 1;
            return at;
          }
        });
  }

  private static List<Line> linesOf(LineRecordReader reader) throws IOException {
    List<Line> lines = new ArrayList<>();
    while (reader.nextKeyValue()) {
      Text line = reader.getCurrentValue();
      String bytes = new String(line.copyBytes(), ISO_8859_1);
      lines.add(new Line(reader.getCurrentKey().get(), bytes, reader.getProgress()));
    }
    lines.add(new Line((Long) PrivateMembers.get(reader, "pos"), null, reader.getProgress()));
    return lines;
  }
}
