package dev.bellows.benchmarks.internal.csv;

import dev.bellows.benchmarks.internal.parsers.Documents;
import dev.bellows.benchmarks.internal.parsers.ParserBenchmark;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/** The time for a line, from its bytes to a {@link Row}. */
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, and then calls setUp.
public class CsvBenchmark extends ParserBenchmark {
  @Param public Kind kind;
  @Param public Library library;
  @Param public Task task;

  private Parser parser;

  @Override
  protected void prepare(int bytes) {
    Documents lines = new Documents(bytes, new MadeUpCsv(kind)::nextLine);
    List<Column> columns = task.columns(kind);
    parser = library.newParser(lines, kind.width, columns);

    MadeUpCsv again = new MadeUpCsv(kind);
    Row expected = new Row(columns);
    for (int line = 0; line < lines.count(); line++) {
      List<String> fields = again.nextFields();
      for (int place = 0; place < columns.size(); place++) {
        expected.convert(place, fields.get(columns.get(place).field()));
      }
      if (!parser.next().values().equals(expected.values())) {
        throw new IllegalStateException(library + " is wrong on line " + line + " of " + kind);
      }
    }
  }

  @Benchmark
  public Object read() {
    return parser.next();
  }
}
