package dev.bellows.benchmarks.internal.scanner;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.Main;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The time for a document. A parser lives as long as a task would, so Bellows keeps the layouts
 * that it has seen and Jackson its keys. The warm-up is long for simdjson-java, which is a hundred
 * times slower until C2 has compiled it.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 10, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {
      "-Xms256m",
      "-Xmx256m",
      "-XX:+AlwaysPreTouch",
      "--add-modules=jdk.incubator.vector"
    })
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, and then calls setUp.
public class ScannerBenchmark {
  /** Too many for a branch predictor to learn. */
  private static final int BYTES = 4_000_000;

  @Param public Kind kind;
  @Param public Library library;

  private Document[] documents;
  private Parser parser;
  private int position;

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

  @Setup
  public void setUp() {
    prepare(BYTES);
  }

  /**
   * Makes the documents, and checks the parser's answers. Every library is held to the name that
   * was written, so all agree, and none runs in another's JVM.
   */
  void prepare(int bytes) {
    parser = library.newParser(kind);
    MadeUpJson source = new MadeUpJson();
    List<Document> all = new ArrayList<>();
    for (int total = 0; total < bytes; ) {
      Document document = Document.of(source.next(kind));
      if (!parser.check(document)
          || !source.lastName().equals(String.valueOf(parser.find(document)))) {
        throw new IllegalStateException(
            library + " is wrong on document " + all.size() + " of " + kind);
      }
      all.add(document);
      total += document.length();
    }
    // Copies lie one after the other in the heap, as the rows of a batch do.
    documents =
        all.stream()
            .map(each -> new Document(each.bytes().clone(), each.length()))
            .toArray(Document[]::new);
  }

  @Benchmark
  public boolean check() {
    return parser.check(next());
  }

  @Benchmark
  public @Nullable Object find() {
    return parser.find(next());
  }

  private Document next() {
    position = position + 1 == documents.length ? 0 : position + 1;
    return documents[position];
  }
}
