package dev.bellows.kernels.internal.json.path;

import static java.util.Objects.requireNonNull;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.analyzer.internal.json.PathOracle;
import dev.bellows.analyzer.internal.json.PathStep;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.json.JsonKernels;
import dev.bellows.kernels.internal.json.JsonPrinter;
import dev.bellows.kernels.internal.shape.PieceWriter;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.shape.TreeParser;
import dev.bellows.kernels.internal.shape.ValueParser;
import java.util.List;

/**
 * Judges the constants of the functions that look into a JSON document, and plans their kernels.
 */
public final class PathKernels {
  private static final String FINDS =
      "One pass checks the whole document, and notes where each wanted value stands.";
  private static final String WALKS =
      "One pass checks the whole document, and visits its outermost items.";

  private PathKernels() {}

  public static Verdict<Blueprint<PieceWriter>> getJsonObject(String path) {
    return PathOracle.judge(path)
        .map(
            steps ->
                blueprint(FINDS, (scanner, scratch) -> new PathWriter(steps, scanner, scratch)));
  }

  /** One pass for several admitted paths. Piece {@code i} is for the writer of path {@code i}. */
  public static Verdict<Blueprint<Slicer>> pieces(List<String> paths) {
    List<List<PathStep>> starts =
        paths.stream()
            .map(path -> PathWriter.untilEach(requireNonNull(PathOracle.judge(path).product())))
            .toList();
    return Verdict.compatible(
        blueprint(
            FINDS,
            (scanner, scratch) ->
                new PathSlicer(starts, scanner, new JsonPrinter(scanner, scratch), scratch)));
  }

  public static Verdict<Blueprint<TreeParser>> jsonTuple(List<String> names) {
    return Verdict.compatible(
        blueprint(FINDS, (scanner, scratch) -> new TupleParser(names, scanner, scratch)));
  }

  public static Verdict<Blueprint<ValueParser>> jsonArrayLength() {
    return Verdict.compatible(blueprint(WALKS, (scanner, scratch) -> new ElementCounter(scanner)));
  }

  public static Verdict<Blueprint<TreeParser>> jsonObjectKeys() {
    return Verdict.compatible(blueprint(WALKS, KeyLister::new));
  }

  /** Spark decodes a document for these functions, and repairs its UTF-8. */
  private static <W extends Worker> Blueprint<W> blueprint(
      String why, JsonKernels.Workers<W> workers) {
    return JsonKernels.blueprint(
        why,
        0,
        () ->
            (scanner, scratch) -> {
              scanner.ignoreUtf8OfValues();
              return workers.newWorker(scanner, scratch);
            });
  }
}
