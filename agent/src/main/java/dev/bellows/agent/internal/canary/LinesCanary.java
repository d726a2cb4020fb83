package dev.bellows.agent.internal.canary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.agent.internal.reader.lines.LineEnds;
import dev.bellows.agent.internal.reader.lines.LineFinder;
import dev.bellows.agent.internal.runtime.fault.Faults;
import dev.bellows.agent.internal.runtime.kernel.Canary;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.scan.ScannerChoice;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.input.SplitLineReader;

/**
 * The canary of the {@link LineFinder}, which moves a private position of Hadoop's. It has to give
 * the lines and lengths that Hadoop gives alone. It compiles nothing, so a task runs it.
 */
public final class LinesCanary {
  private static final byte[] FILE = "first\nLF\n\nCR\rCR LF\r\n\r\nlast\nopen".getBytes(UTF_8);

  private LinesCanary() {}

  public static Canary of(Faults faults) {
    return new Canary(LineEnds.FEATURE, faults, LinesCanary::agrees);
  }

  private static boolean agrees() throws IOException {
    ScannerChoice ends = new ScannerChoice(LineEnds.CR_AND_LF, Simd.WORDS);
    return linesOf(new LineFinder(open(), ends, 0)).equals(linesOf(open()));
  }

  private static SplitLineReader open() {
    return new SplitLineReader(new ByteArrayInputStream(FILE), null);
  }

  private static List<Object> linesOf(SplitLineReader reader) throws IOException {
    List<Object> read = new ArrayList<>();
    for (int i = 0; i < FILE.length; i++) {
      Text line = new Text();
      read.add(List.of(reader.readLine(line), line));
    }
    return read;
  }
}
