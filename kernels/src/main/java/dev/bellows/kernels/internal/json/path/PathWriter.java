package dev.bellows.kernels.internal.json.path;

import dev.bellows.analyzer.internal.json.PathStep;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.json.JsonPrinter;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.shape.PieceWriter;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code get_json_object}. Its piece is the value that the steps before any {@code [*]} lead to.
 */
final class PathWriter extends PieceWriter {
  private final JsonPrinter printer;
  private final PathSlicer slicer;
  private final @Nullable Wildcards wildcards;

  PathWriter(List<PathStep> path, JsonScanner scanner, Allowance scratch) {
    List<PathStep> start = untilEach(path);
    printer = new JsonPrinter(scanner, scratch);
    slicer = new PathSlicer(List.of(start), scanner, printer, scratch);
    wildcards =
        start.size() == path.size()
            ? null
            : new Wildcards(path, start.size(), scanner, printer, scratch);
  }

  static List<PathStep> untilEach(List<PathStep> path) {
    return path.stream().takeWhile(step -> !(step instanceof PathStep.Each)).toList();
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    if (slicer.run(bytes, from, to) == DECLINED) {
      return DECLINED;
    }
    int[] piece = slicer.bounds();
    return piece[0] == Slicer.NULL_BOUND
        ? NULL
        : runOnPiece(bytes, from + piece[0], from + piece[1]);
  }

  @Override
  public int runOnPiece(byte[] bytes, int from, int to) {
    boolean found = true;
    if (!Utf8.isValid(bytes, from, to)) {
      return DECLINED;
    } else if (wildcards == null) {
      int quotes = JsonPrinter.quotesAroundText(bytes, from, to);
      if (quotes != JsonPrinter.NOT_AS_WRITTEN) {
        return answerPart(from + quotes, to - quotes);
      }
      printer.setText(bytes, from, to);
    } else {
      found = wildcards.write(bytes, from, to);
    }
    return printer.out.isSpoiled() ? DECLINED : found ? printer.out.length() : NULL;
  }

  @Override
  public byte[] output() {
    return printer.out.bytes();
  }

  @Override
  public void shrink() {
    slicer.shrink();
    if (wildcards != null) {
      wildcards.shrink();
    }
  }
}
