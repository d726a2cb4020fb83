package dev.bellows.kernels.internal.json.path;

import dev.bellows.analyzer.internal.json.PathStep;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.json.JsonPrinter;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.shape.TreeParser;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code json_tuple}: one row, with the value of each name in the outermost object. */
final class TupleParser extends TreeParser {
  private final JsonPrinter printer;
  private final PathSlicer slicer;

  TupleParser(List<String> names, JsonScanner scanner, Allowance scratch) {
    printer = new JsonPrinter(scanner, scratch);
    slicer =
        new PathSlicer(
            names.stream().map(name -> List.<PathStep>of(new PathStep.Name(name))).toList(),
            scanner,
            printer,
            scratch);
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int count = slicer.run(bytes, from, to);
    if (count == DECLINED) {
      return DECLINED;
    }
    int[] bounds = slicer.bounds();
    @Nullable Object[] fields = new Object[count];

    for (int i = 0; i < count; i++) {
      if (bounds[2 * i] != Slicer.NULL_BOUND) {
        int start = from + bounds[2 * i];
        int end = from + bounds[2 * i + 1];
        fields[i] =
            Utf8.isValid(bytes, start, end) ? printer.textOf(bytes, start, end, values()) : null;
        if (fields[i] == null) {
          return DECLINED;
        }
      }
    }
    return answer(values().rows(values().row(fields)));
  }

  @Override
  public void shrink() {
    slicer.shrink();
  }
}
