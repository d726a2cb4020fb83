package dev.bellows.benchmarks.internal.scanner;

import static java.util.Objects.requireNonNull;

import dev.bellows.benchmarks.internal.parsers.Document;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.scan.ScannerChoice;
import dev.bellows.kernels.internal.scan.StringStop;
import dev.bellows.kernels.internal.shape.PieceWriter;
import dev.bellows.kernels.internal.spec.JsonPathSpec;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * The scanner, and the kernel of {@code get_json_object}. They check all of RFC 8259 and of UTF-8,
 * but the kernel ignores what follows the document, as Spark does.
 */
final class Bellows implements Parser {
  private final JsonScanner scanner;
  private final PieceWriter kernel;

  Bellows(Simd simd) {
    scanner = new JsonScanner(new ScannerChoice(new StringStop(), simd), Allowance.UNLIMITED);
    JsonPathSpec spec = new JsonPathSpec("$." + OUTER + "." + INNER);
    kernel = requireNonNull(spec.compile(simd).product()).newWorker();
  }

  @Override
  public boolean check(Document document) {
    byte[] bytes = document.bytes();
    int to = document.length();
    int end = scanner.skipValue(bytes, scanner.begin(bytes, 0, to), to);
    return JsonScanner.skipSpace(bytes, end, to) == to;
  }

  @Override
  public @Nullable UTF8String find(Document document) {
    int outcome = kernel.run(document.bytes(), 0, document.length());
    if (outcome == PieceWriter.PART) {
      int start = kernel.partStart();
      return UTF8String.fromBytes(document.bytes(), start, kernel.partEnd() - start);
    }
    return outcome < 0 ? null : UTF8String.fromBytes(kernel.output(), 0, outcome);
  }
}
