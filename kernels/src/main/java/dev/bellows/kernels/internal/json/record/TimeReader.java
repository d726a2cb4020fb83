package dev.bellows.kernels.internal.json.record;

import static dev.bellows.kernels.internal.json.JsonScanner.FAILED;

import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.json.JsonPrinter;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.shape.ValueParser;
import dev.bellows.kernels.internal.text.TextBuffer;
import dev.bellows.kernels.internal.timestamp.TimestampParser;

/** Reads a JSON string on a time kernel. */
final class TimeReader {
  private final TimestampParser parser;
  private final JsonScanner scanner;
  private final JsonPrinter printer;

  TimeReader(Kernel<TimestampParser> kernel, JsonScanner scanner, JsonPrinter printer) {
    parser = kernel.newWorker();
    this.scanner = scanner;
    this.printer = printer;
  }

  /** Returns the string's end. It fails unless the string is a valid time, and not empty. */
  int read(byte[] bytes, int quote, int to) {
    int end = scanner.skipString(bytes, quote, to);
    if (end == FAILED || end == quote + 2) {
      return FAILED;
    } else if (!scanner.hasEscape(quote)) {
      return parser.run(bytes, quote + 1, end - 1) == ValueParser.VALUE ? end : FAILED;
    }
    printer.setText(bytes, quote, end);
    TextBuffer text = printer.out;
    return !text.isSpoiled() && parser.run(text.bytes(), 0, text.length()) == ValueParser.VALUE
        ? end
        : FAILED;
  }

  long value() {
    return parser.value();
  }
}
