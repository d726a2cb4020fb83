package dev.bellows.benchmarks.internal.scanner;

import dev.bellows.benchmarks.internal.parsers.Document;
import dev.bellows.benchmarks.internal.parsers.Documents;
import dev.bellows.benchmarks.internal.parsers.ParserBenchmark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.Main;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The time for a document. A parser lives as long as a task would, so Bellows keeps the layouts
 * that it has seen and Jackson its keys. The warm-up is long for simdjson-java, which is a hundred
 * times slower until C2 has compiled it.
 */
@Warmup(iterations = 10, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, and then calls setUp.
public class ScannerBenchmark extends ParserBenchmark {
  @Param public Kind kind;
  @Param public Library library;

  private Documents documents;
  private Parser parser;

  /** Takes JMH's options. Unless they name libraries, it runs those that this JDK can. */
  public static void main(String[] args) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of(ScannerBenchmark.class.getName(), "-foe", "true"));
    arguments.addAll(List.of(args));
    if (arguments.stream().noneMatch(argument -> argument.contains("library="))) {
      String names =
          Library.available().stream().map(Library::name).collect(Collectors.joining(","));
      arguments.addAll(List.of("-p", "library=" + names));
    }
    Main.main(arguments.toArray(String[]::new));
  }

  @Override
  protected void prepare(int bytes) {
    parser = library.newParser(kind);
    MadeUpJson source = new MadeUpJson();
    documents = new Documents(bytes, () -> nextChecked(source));
  }

  private Document nextChecked(MadeUpJson source) {
    String json = source.next(kind);
    Document document = Document.of(json);
    if (!parser.check(document)
        || !source.lastName().equals(String.valueOf(parser.find(document)))) {
      throw new IllegalStateException(library + " is wrong on " + json);
    }
    return document;
  }

  @Benchmark
  public boolean check() {
    return parser.check(documents.next());
  }

  @Benchmark
  public @Nullable Object find() {
    return parser.find(documents.next());
  }
}
