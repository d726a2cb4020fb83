package dev.bellows.kernels.internal.json.path;

import static dev.bellows.kernels.internal.json.JsonScanner.FAILED;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.json.JsonPrinter;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.shape.TreeParser;
import java.util.ArrayList;
import java.util.List;

/** {@code json_object_keys}. Text that does not start as an object gives NULL. */
final class KeyLister extends TreeParser {
  private final JsonScanner scanner;
  private final JsonPrinter printer;

  KeyLister(JsonScanner scanner, Allowance scratch) {
    this.scanner = scanner;
    printer = new JsonPrinter(scanner, scratch);
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int at = scanner.begin(bytes, from, to);
    if (JsonScanner.peek(bytes, at, to) != '{') {
      return at == FAILED ? DECLINED : answer(null);
    }
    List<Object> keys = new ArrayList<>();
    for (at = JsonScanner.firstItem(bytes, at, to, '}');
        at >= 0;
        at = JsonScanner.nextItem(bytes, at, to, '}')) {
      int end = scanner.skipKey(bytes, at, to);
      Object key = end == FAILED ? null : printer.textOfSkipped(bytes, at, end, values());
      if (key == null) {
        return DECLINED;
      }
      keys.add(key);
      at = scanner.skipValue(bytes, JsonScanner.skipColon(bytes, end, to), to);
    }
    return ~at == FAILED ? DECLINED : answer(values().array(keys.toArray()));
  }

  @Override
  public void shrink() {
    printer.shrink();
  }
}
