package dev.bellows.kernels.internal.json.path;

import static dev.bellows.kernels.internal.json.JsonScanner.FAILED;

import dev.bellows.analyzer.internal.json.PathStep;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.json.ContainerWalker;
import dev.bellows.kernels.internal.json.JsonPrinter;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.json.Place;
import dev.bellows.kernels.internal.shape.Slicer;
import java.util.Arrays;
import java.util.List;

/**
 * Checks a document, and gives a piece for each of several paths of names and indexes: the value
 * that the path leads to, or NULL. What follows the document is ignored, as Spark ignores it.
 *
 * <p>A row that repeats a key of the paths is declined, since Spark's functions differ in which one
 * they take.
 */
final class PathSlicer extends Slicer {
  private final JsonScanner scanner;
  private final JsonPrinter printer;
  private final ContainerWalker walker;
  private final Place[] ends;
  private final boolean wantsRoot;

  PathSlicer(
      List<List<PathStep>> paths, JsonScanner scanner, JsonPrinter printer, Allowance scratch) {
    super(scratch);
    this.scanner = scanner;
    this.printer = printer;
    Place root = new Place();
    ends = paths.stream().map(root::at).toArray(Place[]::new);
    wantsRoot = paths.contains(List.of());
    walker = new ContainerWalker(scanner, root, printer, scratch);
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int[] spans = walker.spans;
    Arrays.fill(spans, ContainerWalker.NOT_SEEN);
    int at = scanner.begin(bytes, from, to);
    // Any other text has no name and no index, whether it is JSON or not.
    boolean isRead = JsonScanner.isOpener(JsonScanner.peek(bytes, at, to));
    if (isRead ? walker.walk(bytes, at, to) == FAILED : at == FAILED || wantsRoot) {
      return DECLINED;
    }
    for (int path = 0; path < ends.length; path++) {
      int span = 2 * ends[path].number;
      int start = spans[span];
      // Spark does not find a member that is null, but does find such an element.
      boolean isNull =
          start == ContainerWalker.NOT_SEEN || (bytes[start] == 'n' && ends[path].isMember());
      if (!(isNull ? setPieceToNull(path) : setPiece(path, start - from, spans[span + 1] - from))) {
        return DECLINED;
      }
    }
    return ends.length;
  }

  @Override
  public void shrink() {
    super.shrink();
    printer.shrink();
    walker.forget();
  }
}
