package dev.bellows.it.json;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.shape.PieceWriter;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.shape.TextWriter;
import dev.bellows.kernels.internal.shape.TreeParser;
import dev.bellows.kernels.internal.shape.ValueParser;
import dev.bellows.kernels.internal.spec.JsonKeysSpec;
import dev.bellows.kernels.internal.spec.JsonLengthSpec;
import dev.bellows.kernels.internal.spec.JsonPathSpec;
import dev.bellows.kernels.internal.spec.JsonPathsSpec;
import dev.bellows.kernels.internal.spec.JsonTupleSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.unsafe.types.UTF8String;

/** Holds the functions that look into a document against Spark's expressions. */
final class PathSweep {
  private final Tally alone = new Tally("get_json_object");
  private final Tally shared = new Tally("get_json_object in one pass");
  private final Tally tuples = new Tally("json_tuple");
  private final Tally lengths = new Tally("json_array_length");
  private final Tally keys = new Tally("json_object_keys");
  private final Dice dice;

  private PathSweep(Dice dice) {
    this.dice = dice;
  }

  static void run(Dice dice, int columns) {
    PathSweep sweep = new PathSweep(dice);
    for (int column = 0; column < columns; column++) {
      RandomSchema schema = new RandomSchema(dice);
      boolean isLong = Column.isLong(column);
      sweep.check(isLong ? schema.struct() : schema.root(), isLong);
    }
    List.of(sweep.alone, sweep.shared, sweep.tuples, sweep.lengths, sweep.keys)
        .forEach(Tally::report);
  }

  private void check(FieldType type, boolean isLong) {
    List<Row> rows = new Column(dice, type).rows(isLong);
    List<String> paths =
        Stream.generate(() -> path(type))
            .filter(path -> new JsonPathSpec(path).judge().product() != null)
            .limit(dice.oneIn(40) ? 20 : dice.between(2, 5))
            .toList();
    for (String path : paths.subList(0, 2)) {
      check(
          alone,
          new JsonPathSpec(path),
          Stock.getJsonObject(path),
          rows,
          (writer, row) -> written(writer, row.runOn(writer), row));
    }
    checkInOnePass(paths, rows);
    List<String> names = Stream.generate(() -> nameIn(type)).limit(dice.between(1, 5)).toList();
    check(tuples, new JsonTupleSpec(names), Stock.jsonTuple(names), rows, SparkValues::answer);
    check(keys, new JsonKeysSpec(), Stock.jsonObjectKeys(), rows, SparkValues::answer);
    check(lengths, new JsonLengthSpec(), Stock.jsonArrayLength(), rows, PathSweep::length);
  }

  private <W extends Worker> void check(
      Tally tally,
      KernelSpec<W> spec,
      Expression stock,
      List<Row> rows,
      BiFunction<W, Row, Object> kernel) {
    Allowance scratch = dice.allowance();
    W worker = workerOf(spec, scratch);
    if (worker instanceof TreeParser parser) {
      parser.buildWith(new SparkValues());
    }
    for (Row row : rows) {
      tally.check(
          spec, scratch, row, () -> kernel.apply(worker, row), () -> Stock.answer(stock, row));
      if (rows.size() < 100 && dice.oneIn(100)) {
        worker.shrink();
      }
    }
  }

  private void checkInOnePass(List<String> paths, List<Row> rows) {
    Allowance scratch = dice.allowance();
    Slicer slicer = workerOf(new JsonPathsSpec(paths), scratch);
    List<PieceWriter> writers =
        paths.stream().map(path -> workerOf(new JsonPathSpec(path), scratch)).toList();
    List<Expression> calls = paths.stream().map(Stock::getJsonObject).toList();
    for (Row row : rows) {
      shared.check(
          paths,
          scratch,
          row,
          () -> inOnePass(slicer, writers, row),
          () -> calls.stream().map(call -> Stock.answer(call, row)).toList());
    }
  }

  private <W extends Worker> W workerOf(KernelSpec<W> spec, Allowance scratch) {
    return spec.compile(dice.simd()).product().newWorker(scratch);
  }

  private static Object inOnePass(Slicer slicer, List<PieceWriter> writers, Row row) {
    if (row.runOn(slicer) == Worker.DECLINED) {
      return Tally.DECLINED;
    }
    List<Object> answers = new ArrayList<>();
    for (PieceWriter writer : writers) {
      int start = slicer.bounds()[2 * answers.size()];
      int end = slicer.bounds()[2 * answers.size() + 1];
      int outcome =
          start == Slicer.NULL_BOUND
              ? TextWriter.NULL
              : writer.runOnPiece(row.array(), row.from() + start, row.from() + end);
      answers.add(written(writer, outcome, row));
    }
    return answers.contains(Tally.DECLINED) ? Tally.DECLINED : answers;
  }

  private static Object written(PieceWriter writer, int outcome, Row row) {
    return switch (outcome) {
      case Worker.DECLINED -> Tally.DECLINED;
      case TextWriter.NULL -> null;
      case PieceWriter.PART ->
          UTF8String.fromBytes(
              row.array(), writer.partStart(), writer.partEnd() - writer.partStart());
      default -> UTF8String.fromBytes(writer.output(), 0, outcome);
    };
  }

  private static Object length(ValueParser counter, Row row) {
    return switch (row.runOn(counter)) {
      case Worker.DECLINED -> Tally.DECLINED;
      case ValueParser.MALFORMED -> null;
      default -> Integer.valueOf((int) counter.value());
    };
  }

  /** It mostly follows the type. Some have an edit, after which the oracle may refuse them. */
  private String path(FieldType root) {
    StringBuilder path = new StringBuilder("$");
    FieldType type = root;
    int steps = dice.oneIn(20) ? 0 : dice.oneIn(2) ? dice.between(55, 61) : dice.between(1, 4);
    for (; steps > 0 && (!type.parts().isEmpty() || dice.oneIn(6)); steps--) {
      boolean strays = steps < 10 && dice.oneIn(12);
      if (type instanceof FieldType.ArrayOf != strays) {
        path.append(dice.pick("[*]", "[*]", "[*]", "[0]", "[0]", "[1]", "[02]", "[*][*]"));
        type = type.parts().isEmpty() ? type : type.parts().get(0);
      } else {
        String name = nameIn(type);
        path.append(dice.oneIn(3) ? "['" + name + "']" : "." + name);
        int field = type instanceof FieldType.Struct struct ? struct.names().indexOf(name) : 0;
        type = field < 0 || type.parts().isEmpty() ? type : type.parts().get(field);
      }
    }
    if (dice.oneIn(5)) {
      int at = path.offsetByCodePoints(0, dice.below(path.codePointCount(0, path.length()) + 1));
      path.insert(
          at, dice.pick(" ", "\t", "\n", ".", "*", "?", "'", "[", "]", "-", "0", "$", "\""));
    }
    return path.toString();
  }

  private String nameIn(FieldType type) {
    return type instanceof FieldType.Struct struct && !dice.oneIn(12)
        ? dice.pick(struct.names())
        : dice.oneIn(2) ? "a" : RandomSchema.name(dice);
  }
}
