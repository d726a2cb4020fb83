package dev.bellows.kernels.internal.json.path;

import static dev.bellows.kernels.internal.json.JsonScanner.FAILED;

import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.shape.ValueParser;

/** {@code json_array_length}. Text that does not start as an array is malformed. */
final class ElementCounter extends ValueParser {
  private final JsonScanner scanner;

  ElementCounter(JsonScanner scanner) {
    this.scanner = scanner;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int at = scanner.begin(bytes, from, to);
    if (JsonScanner.peek(bytes, at, to) != '[') {
      return at == FAILED ? DECLINED : MALFORMED;
    }
    int count = 0;
    for (at = JsonScanner.firstItem(bytes, at, to, ']');
        at >= 0;
        at = JsonScanner.nextItem(bytes, at, to, ']')) {
      at = scanner.skipValue(bytes, at, to);
      count++;
    }
    return ~at == FAILED ? DECLINED : answer(count);
  }

  @Override
  public void shrink() {
    scanner.shrink();
  }
}
