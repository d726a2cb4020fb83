package dev.bellows.agent.internal.runtime.evaluator;

import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.TreeWriter;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.jspecify.annotations.Nullable;

/** Answers with a nested row, array or map, in the classes that Spark's own parsers make. */
final class TreeEvaluator extends WorkerEvaluator<TreeWriter> {
  private int nextCell;

  TreeEvaluator(Parts parts) {
    super(parts, TreeWriter.class);
  }

  @Override
  public @Nullable Object evaluate(byte[] bytes, int from, int to) {
    nextCell = 0;
    return worker.run(bytes, from, to) == Worker.DECLINED ? Reply.DECLINED : read(shape);
  }

  private @Nullable Object read(Shape part) {
    int cell = nextCell++;
    if (worker.isNull(cell)) {
      return null;
    } else if (part instanceof Shape.Value value) {
      return value.type().box(worker.number(cell));
    } else if (part instanceof Shape.Decimal type) {
      return Results.decimal(worker.number(cell), type);
    } else if (part instanceof Shape.Text) {
      return Strings.of(worker.text(cell));
    } else if (part instanceof Shape.Row row) {
      return new GenericInternalRow(read(row.fields(), 1));
    } else if (part instanceof Shape.Array array) {
      return new GenericArrayData(read(List.of(array.element()), (int) worker.number(cell)));
    } else if (part instanceof Shape.Map map) {
      return Results.map(read(List.of(map.key(), map.value()), (int) worker.number(cell)));
    }
    throw new IllegalArgumentException("a tree cannot hold " + part);
  }

  private @Nullable Object[] read(List<Shape> parts, int times) {
    @Nullable Object[] values = new Object[times * parts.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = read(parts.get(i % parts.size()));
    }
    return values;
  }
}
