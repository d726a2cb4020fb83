package dev.bellows.agent.internal.reader.lines;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.kernels.internal.scan.Scanner;
import dev.bellows.kernels.internal.scan.ScannerChoice;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.VarHandle;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.input.SplitLineReader;
import org.apache.hadoop.util.LineReader;

/**
 * Stands in front of one of Hadoop's readers of lines, which looks for a line's end byte by byte.
 * If that end is in the reader's buffer, this moves the reader there, and has it read the end
 * alone. So CR LF, the buffer's last line and the bounds of a split are still Hadoop's business.
 */
public final class LineFinder extends SplitLineReader {
  private static final VarHandle BUFFER = handle("buffer", byte[].class);
  private static final VarHandle FILLED = handle("bufferLength", int.class);
  private static final VarHandle POSITION = handle("bufferPosn", int.class);

  private final SplitLineReader hadoops;
  private final byte[] buffer;
  private final ScannerChoice ends;
  private final int shortestMean;

  /** About four times the mean length of the last lines. */
  private long recentBytes;

  /**
   * @param ends finds the bytes at which a line's end can begin
   * @param shortestMean while lines are shorter than this, Hadoop reads them alone
   */
  public LineFinder(SplitLineReader hadoops, ScannerChoice ends, int shortestMean) {
    super(InputStream.nullInputStream(), null);
    this.hadoops = hadoops;
    this.ends = ends;
    this.shortestMean = shortestMean;
    buffer = (byte[]) BUFFER.get((LineReader) hadoops);
  }

  private static VarHandle handle(String name, Class<?> type) {
    return requireNonNull(PrivateMembers.handle(LineReader.class, name, type), name);
  }

  @Override
  public int readLine(Text line, int longest, int mostBytes) throws IOException {
    int length =
        recentBytes < 4L * shortestMean
            ? hadoops.readLine(line, longest, mostBytes)
            : findLine(line, longest, mostBytes);
    recentBytes += length - (recentBytes >> 2);
    return length;
  }

  private int findLine(Text line, int longest, int mostBytes) throws IOException {
    LineReader reader = hadoops;
    int start = (int) POSITION.get(reader);
    // With a byte after the end, the reader does not fill its buffer anew to look for an LF.
    int end = ends.find(buffer, start, (int) FILLED.get(reader) - 1);
    if (end == Scanner.NONE || end - start > longest) {
      return reader.readLine(line, longest, mostBytes);
    }
    POSITION.set(reader, end);
    int endLength = reader.readLine(line, longest, mostBytes);
    if (endLength == 0) {
      // The split is over.
      POSITION.set(reader, start);
      return 0;
    }
    line.set(buffer, start, end - start);
    return end - start + endLength;
  }

  @Override
  public boolean needAdditionalRecordAfterSplit() {
    return hadoops.needAdditionalRecordAfterSplit();
  }

  @Override
  public void close() throws IOException {
    hadoops.close();
  }
}
