package dev.bellows.agent.internal.plan.adapter;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.agent.internal.spark.PrivateMembers;
import org.apache.hadoop.io.Text;
import org.apache.spark.sql.execution.datasources.HadoopFileLinesReader;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.collection.AbstractIterator;
import scala.collection.Iterator;

/**
 * Spark's CSV reader is given a file's lines as strings. This finds the bytes behind those of
 * Spark's own source, and is itself such a source for a canary.
 */
public final class DecodedLines extends AbstractIterator<String> {
  private static final String SPARKS_DECODER = CsvInferenceAdapter.SOURCE + "$$Lambda";

  private final Iterator<Text> lines;

  DecodedLines(Iterator<Text> lines) {
    this.lines = lines;
  }

  /** The lines that the strings are going to be decoded from, or null if that is not known. */
  public static @Nullable Iterator<Text> bytesOf(Iterator<String> strings) {
    if (strings instanceof DecodedLines own) {
      return own.lines;
    } else if (!strings.getClass().getName().startsWith(Iterator.class.getName() + "$$anon")) {
      return null;
    }
    Object decoder = PrivateMembers.ofType(strings, Function1.class);
    return decoder != null
            && decoder.getClass().getName().startsWith(SPARKS_DECODER)
            && PrivateMembers.find(strings, "$outer") instanceof HadoopFileLinesReader file
        ? file
        : null;
  }

  public static String decode(Text line) {
    return new String(line.getBytes(), 0, line.getLength(), UTF_8);
  }

  @Override
  public boolean hasNext() {
    return lines.hasNext();
  }

  @Override
  public String next() {
    return decode(lines.next());
  }
}
